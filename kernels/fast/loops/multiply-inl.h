// A product of floats whose right factor is packed as it is needed, one piece of a panel at a time.
#if defined(NNCONFORM_LOOPS_MULTIPLY) == defined(HWY_TARGET_TOGGLE)
#ifdef NNCONFORM_LOOPS_MULTIPLY
#undef NNCONFORM_LOOPS_MULTIPLY
#else
#define NNCONFORM_LOOPS_MULTIPLY
#endif

#include "kernels/fast/loops/pack-inl.h"

HWY_BEFORE_NAMESPACE();
namespace nnconform::fast::HWY_NAMESPACE {
namespace {

constexpr float kZero = 0;
constexpr Initial<float> kFromZero = {&kZero, 0, true};

class Multiplier {
 public:
  // The left factors will be [rows, terms].
  Multiplier(Index rows, Index terms)
      : terms_(terms),
        at_once_(terms_at_once(rows, terms)),
        starts_(row_starts(rows, terms)),
        panel_(at_once_ * kPanelColumns) {}

  // The results' rows are `stride` apart.
  void run(const float* left, const FloatMatrix& right, Index columns,
           const Initial<float>& initial, const Sink& sink, Index stride) const {
    const Sink unfinished = {};
    for (Index column = 0; column < columns; column += kPanelColumns) {
      const Index count = std::min(columns - column, Index{kPanelColumns});
      float* results = static_cast<float*>(sink.data) + column;
      Initial<float> so_far = initial;
      if (!initial.one_a_row) so_far.data += column;
      for (Index first = 0; first < terms_; first += at_once_) {
        const Index terms = std::min(at_once_, terms_ - first);
        const Index offset = first * Index{sizeof(float)};
        const bool is_last = first + terms == terms_;
        const Ahead next = is_last ? right.ahead(0, std::min(column + count, columns - 1))
                                   : right.ahead(first + terms, column);
        right.pack({first, terms}, {column, count}, panel_.at(0));
        multiply_panel<FloatTerms>(
            {{reinterpret_cast<const std::byte*>(left), starts_, {&offset, 1}, terms},
             panel_.at(0),
             count,
             so_far,
             results,
             stride,
             is_last ? &sink : &unfinished,
             next});
        so_far = {results, stride};
      }
    }
  }

 private:
  // A piece that few rows use stays in the nearest cache. With many rows it may spill into the
  // next, since then it pays more to read each row in long runs.
  static Index terms_at_once(Index rows, Index terms) {
    const Index most = (rows <= 96 ? 32 : 256) * 1024 / (kPanelColumns * Index{sizeof(float)});
    const Index pieces = (terms - 1) / most + 1;
    return (terms - 1) / pieces + 1;
  }

  Index terms_;
  Index at_once_;
  std::vector<Index> starts_;
  Scratch<float> panel_;
};

void multiply(Index rows, const float* values, const Weights& weights, const Sink& sink) {
  const Initial<float> bias = {static_cast<const float*>(sink.bias), 0};
  Multiplier(rows, weights.terms())
      .run(values, FloatMatrix::of(weights), weights.columns.size,
           bias.data != nullptr ? bias : kFromZero, sink, weights.columns.size);
}

}  // namespace
}  // namespace nnconform::fast::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
