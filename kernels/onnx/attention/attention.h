#pragma once

#include <cmath>

#include "generated/onnx/args/attention.h"
#include "kernels/common/matrix_product.h"
#include "kernels/math/view.h"
#include "kernels/onnx/attention/head.h"

namespace nnconform::kernels::onnx {

// One head of the past keys or values, followed by the same head of the new ones.
template <class Real>
Matrix<double> with_past(const Input<Real>& past, const Input<Real>& fresh, Index heads, Index b,
                         Index h) {
  const auto last = head_of(fresh, heads, b, h);
  const Index before = past.present() ? past.extent(2) : 0;
  Matrix<double> all(before + last.rows(), last.cols());
  if (before > 0) all.topRows(before) = head_of(past, heads, b, h).template cast<double>();
  all.bottomRows(last.rows()) = last.template cast<double>();
  return all;
}

// Adds the mask, and gives minus infinity to each key that a query may not see.
template <class Real>
void mask_scores(const AttentionArgs<Real>& args, Index b, Index h, Matrix<double>& scores) {
  const bool counted = args.key_counts.present();
  const Index valid = counted ? args.key_counts[b] : args.total;
  const Index first_position =
      counted && !args.past_key.present() ? valid - args.queries : args.past;
  const auto mask =
      math::view(args.mask).broadcast({args.batch, args.heads, args.queries, args.masked_keys});
  const auto bias = [&](Index i, Index j) -> double {
    const Index ahead = j - (first_position + i);
    if (j >= valid || j >= args.masked_keys || (args.is_causal != 0 && ahead > 0) ||
        (args.right_window_size >= 0 && ahead > args.right_window_size) ||
        (args.left_window_size >= 0 && -ahead > args.left_window_size)) {
      return -HUGE_VAL;
    }
    if (!args.mask.present()) return 0;
    const Extents& step = mask.strides;
    const auto given =
        static_cast<double>(mask.data[b * step[0] + h * step[1] + i * step[2] + j * step[3]]);
    if (info(args.mask.type()).domain != Domain::Bool) return given;
    return given != 0 ? 0 : -HUGE_VAL;
  };
  for (Index i = 0; i < scores.rows(); ++i) {
    for (Index j = 0; j < scores.cols(); ++j) scores(i, j) += bias(i, j);
  }
}

// The softmax of each row, or zeros where every key is hidden.
inline void weigh_scores(Matrix<double>& scores) {
  for (auto row : scores.rowwise()) {
    double top = -HUGE_VAL;
    for (const double score : row) top = std::fmax(top, score);
    double sum = 0;
    for (double& score : row) sum += score = score == -HUGE_VAL ? 0 : std::exp(score - top);
    if (sum != 0) row /= sum;
  }
}

template <class Real>
void attend(const AttentionArgs<Real>& args, Index b, Index h, const Matrix<double>& keys,
            const Matrix<double>& values) {
  Matrix<double> scores = Matrix<double>::Zero(args.queries, args.total);
  const auto show = [&](Index mode) {
    if (!args.scores.present() || args.qk_matmul_output_mode != mode) return;
    head_of(args.scores, args.heads, b, h) = scores.cast<Real>();
  };
  add_product<double>(head_of(args.query, args.heads, b, h).template cast<double>(), keys, scores);
  scores *= args.has_scale ? args.scale : 1 / std::sqrt(static_cast<double>(args.width));
  show(0);
  if (args.softcap != 0) {
    scores = scores.unaryExpr([&](double s) { return args.softcap * std::tanh(s / args.softcap); });
  }
  show(1);
  mask_scores(args, b, h, scores);
  show(2);
  weigh_scores(scores);
  show(3);
  Matrix<double> y = Matrix<double>::Zero(args.queries, args.value_width);
  add_product<double>(scores, values.transpose(), y);
  head_of(args.y, args.heads, b, h) = y.cast<Real>();
}

// `Real` is wide only for a mask of 64-bit integers, so the arithmetic is always in double.
template <class Real>
void attention(const AttentionArgs<Real>& args) {
  const Index sharing = args.queries > 0 ? args.heads / args.key_heads : 0;
  for (Index b = 0; b < args.batch; ++b) {
    for (Index h = 0; h < args.key_heads; ++h) {
      const Matrix<double> keys = with_past(args.past_key, args.key, args.key_heads, b, h);
      const Matrix<double> values = with_past(args.past_value, args.value, args.key_heads, b, h);
      if (args.present_key.present()) {
        head_of(args.present_key, args.key_heads, b, h) = keys.cast<Real>();
        head_of(args.present_value, args.key_heads, b, h) = values.cast<Real>();
      }
      for (Index i = 0; i < sharing; ++i) attend(args, b, h * sharing + i, keys, values);
    }
  }
}

}  // namespace nnconform::kernels::onnx
