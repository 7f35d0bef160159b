#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "model/case.h"

// Cases for a driver that computes float32 in a coarser element: docs/concepts/error-bounds.md.
namespace nnconform {

// The `rule` of a case that is never sent, because rounding to that element changes its answer.
inline constexpr std::string_view kBeyondPrecision = "precision";

// A driver may round its inputs or not, so that choice may use up only this much of a bound.
inline constexpr double kShareOfInputs = 0.5;

enum class Rounded : uint8_t { Nothing, Something, ToInfinity };

// Rounds the float32 inputs and constants to what `element` holds, leaving their type alone.
// Several operations always round something: what they pass on.
Rounded round_float32_data(Case& test, Element element);

// The oracle's outputs, unless the case is invalid or a small change could alter a decision in it.
std::optional<std::vector<Tensor>> continuous_outputs(const Case& test);

// Whether no element of `outputs` uses more than this share of the error that the case allows.
bool are_within_share(const Case& test, const std::vector<Tensor>& outputs, double share);

// Widens the bounds of a case with given data for this precision, or marks it kBeyondPrecision.
void lower_precision(Case& test, Element precision);

}  // namespace nnconform
