#include <array>

#include "drivers/neuralnetworks/tests/testing.h"

namespace nnapi_test {
namespace {

struct Arguments : testing::Test {
  Compilation fixed{Negation()};
  Compilation open{Negation({0, 2}, {})};
  Floats input = {1, 2, 3, 4};
  Floats output = Floats(4, 9);
  Dimensions square = {2, 2};
  ANeuralNetworksOperandType square_type = floats(square);
};

TEST_F(Arguments, MustFitTheModel) {
  const Execution execution(fixed);
  EXPECT_CODE(Execution_setInput(nullptr, 0, nullptr, input.data(), 8), UNEXPECTED_NULL);
  EXPECT_CODE(Execution_setInput(execution, 0, nullptr, nullptr, 8), UNEXPECTED_NULL);
  for (const int32_t index : {-1, 1}) {
    EXPECT_CODE(Execution_setInput(execution, index, nullptr, input.data(), 8), BAD_DATA);
    EXPECT_CODE(Execution_setOutput(execution, index, nullptr, output.data(), 8), BAD_DATA);
  }
  for (const size_t length : {0, 4, 12}) {
    EXPECT_CODE(Execution_setInput(execution, 0, nullptr, input.data(), length), BAD_DATA);
    EXPECT_CODE(Execution_setOutput(execution, 0, nullptr, output.data(), length), BAD_DATA);
  }
  const ANeuralNetworksOperandType integers{ANEURALNETWORKS_TENSOR_INT32, 1, square.data()};
  EXPECT_CODE(Execution_setInput(execution, 0, &integers, input.data(), 8), BAD_DATA);
  EXPECT_CODE(Execution_setInput(execution, 0, &square_type, input.data(), 16), BAD_DATA);
}

TEST_F(Arguments, AreEachSetOnce) {
  const Execution execution(fixed);
  EXPECT_OK(Execution_setInput(execution, 0, nullptr, input.data(), 8));
  EXPECT_CODE(Execution_setInput(execution, 0, nullptr, input.data(), 8), BAD_STATE);
  EXPECT_CODE(Execution_compute(execution), BAD_DATA);
}

TEST_F(Arguments, MayBePadded) {
  const Execution execution(fixed);
  EXPECT_OK(Execution_enableInputAndOutputPadding(execution, true));
  EXPECT_CODE(Execution_setInput(execution, 0, nullptr, input.data(), 7), BAD_DATA);
  EXPECT_OK(Execution_setInput(execution, 0, nullptr, input.data(), 16));
  EXPECT_CODE(Execution_enableInputAndOutputPadding(execution, false), BAD_STATE);
  EXPECT_OK(Execution_setOutput(execution, 0, nullptr, output.data(), 13));
  EXPECT_OK(Execution_compute(execution));
  EXPECT_THAT(output, ElementsAre(-1, -2, 9, 9));
}

TEST_F(Arguments, MayBeLeftOutOnlyIfOptional) {
  for (const bool leaves_input : {false, true}) {
    const Execution execution(fixed);
    EXPECT_OK(Execution_setInput(execution, 0, nullptr, leaves_input ? nullptr : input.data(),
                                 leaves_input ? 0 : 8));
    EXPECT_OK(Execution_setOutput(execution, 0, nullptr, leaves_input ? output.data() : nullptr,
                                  leaves_input ? 8 : 0));
    EXPECT_CODE(Execution_compute(execution), OP_FAILED);
    uint32_t rank = 0;
    EXPECT_CODE(Execution_getOutputOperandRank(execution, 0, &rank), BAD_STATE);
  }
}

TEST_F(Arguments, ReportTheirShapeEvenIfTheBufferIsTooSmall) {
  for (const size_t length : {15, 16}) {
    const int code =
        length < 16 ? ANEURALNETWORKS_OUTPUT_INSUFFICIENT_SIZE : ANEURALNETWORKS_NO_ERROR;
    const Execution execution(open);
    uint32_t rank = 0;
    Dimensions found(2);
    EXPECT_CODE(Execution_setInput(execution, 0, nullptr, input.data(), 16), BAD_DATA);
    EXPECT_OK(Execution_setInput(execution, 0, &square_type, input.data(), 16));
    EXPECT_OK(Execution_setOutput(execution, 0, nullptr, output.data(), length));
    EXPECT_CODE(Execution_getOutputOperandRank(execution, 0, &rank), BAD_STATE);
    EXPECT_EQ(ANeuralNetworksExecution_compute(execution), code);
    EXPECT_EQ(ANeuralNetworksExecution_getOutputOperandRank(execution, 0, &rank), code);
    EXPECT_EQ(ANeuralNetworksExecution_getOutputOperandDimensions(execution, 0, found.data()),
              code);
    EXPECT_CODE(Execution_getOutputOperandRank(execution, 1, &rank), BAD_DATA);
    EXPECT_EQ(rank, 2U);
    EXPECT_EQ(found, square);
    EXPECT_EQ(output.back(), length < 16 ? 9 : -4);
  }
}

TEST_F(Arguments, HoldTheResultToTheShapeThatWasSet) {
  const Execution execution(open);
  const Dimensions flat = {4};
  const ANeuralNetworksOperandType flat_type = floats(flat);
  EXPECT_OK(Execution_setInput(execution, 0, &square_type, input.data(), 16));
  EXPECT_OK(Execution_setOutput(execution, 0, &flat_type, output.data(), 16));
  EXPECT_CODE(Execution_compute(execution), OP_FAILED);
}

TEST_F(Arguments, NeedKnownOutputShapesWithDependencies) {
  const Execution execution(open);
  Event event;
  EXPECT_OK(Execution_setInput(execution, 0, &square_type, input.data(), 16));
  EXPECT_OK(Execution_setOutput(execution, 0, nullptr, output.data(), 16));
  EXPECT_CODE(Execution_startComputeWithDependencies(execution, nullptr, 0, 0, event.out()),
              BAD_DATA);
}

struct States : testing::Test {
  void expect_fixed_settings() const {
    EXPECT_CODE(Execution_setInput(execution, 0, nullptr, input.data(), 8), BAD_STATE);
    EXPECT_CODE(Execution_setLoopTimeout(execution, 1), BAD_STATE);
    EXPECT_CODE(Execution_setMeasureTiming(execution, true), BAD_STATE);
    EXPECT_CODE(Execution_setReusable(execution, true), BAD_STATE);
    EXPECT_CODE(Execution_setTimeout(execution, 1), BAD_STATE);
  }

  Compilation compilation{Negation()};
  Floats input = {1, 2};
  Floats output = Floats(2);
  Execution execution{compilation, input, output};
};

TEST_F(States, AnExecutionComputesOnce) {
  Event event;
  EXPECT_OK(Execution_compute(execution));
  EXPECT_CODE(Execution_compute(execution), BAD_STATE);
  EXPECT_CODE(Execution_startCompute(execution, event.out()), BAD_STATE);
  EXPECT_EQ(event, nullptr);
  expect_fixed_settings();
}

TEST_F(States, AReusableOneComputesAgainAfterTheWait) {
  Event event;
  Burst burst;
  uint32_t rank = 0;
  EXPECT_OK(Execution_setReusable(execution, true));
  EXPECT_OK(Execution_startCompute(execution, event.out()));
  EXPECT_CODE(Execution_compute(execution), BAD_STATE);
  EXPECT_CODE(Execution_getOutputOperandRank(execution, 0, &rank), BAD_STATE);
  EXPECT_OK(Event_wait(event));
  EXPECT_OK(Event_wait(event));
  EXPECT_THAT(output, ElementsAre(-1, -2));
  expect_fixed_settings();
  input[0] = 5;
  EXPECT_OK(Burst_create(compilation, burst.out()));
  EXPECT_OK(Execution_burstCompute(execution, burst));
  EXPECT_THAT(output, ElementsAre(-5, -2));
}

TEST_F(States, ABurstServesOneCompilation) {
  Burst burst;
  EXPECT_OK(Burst_create(Compilation(Negation()), burst.out()));
  EXPECT_CODE(Execution_burstCompute(execution, burst), BAD_DATA);
  EXPECT_CODE(Execution_burstCompute(execution, nullptr), UNEXPECTED_NULL);
}

TEST_F(States, FreeingAnEventWaitsForIt) {
  Event event;
  EXPECT_OK(Execution_startCompute(execution, event.out()));
  execution.reset();
  event.reset();
  EXPECT_THAT(output, ElementsAre(-1, -2));
}

TEST_F(States, DurationsAreMeasuredOnRequest) {
  uint64_t hardware = 0;
  uint64_t driver = 0;
  EXPECT_CODE(Execution_getDuration(execution, 0, &hardware), BAD_STATE);
  EXPECT_OK(Execution_compute(execution));
  EXPECT_CODE(Execution_getDuration(execution, 4, &hardware), BAD_DATA);
  EXPECT_OK(Execution_getDuration(execution, 0, &hardware));
  EXPECT_EQ(hardware, UINT64_MAX);

  const Execution measured(compilation, input, output);
  EXPECT_OK(Execution_setMeasureTiming(measured, true));
  EXPECT_OK(Execution_compute(measured));
  EXPECT_OK(Execution_getDuration(measured, ANEURALNETWORKS_DURATION_ON_HARDWARE, &hardware));
  EXPECT_OK(Execution_getDuration(measured, ANEURALNETWORKS_DURATION_IN_DRIVER, &driver));
  EXPECT_LE(hardware, driver);
  EXPECT_LT(driver, UINT64_MAX);
}

TEST_F(States, TimingNeedsOneNamedDevice) {
  const Execution unnamed(Compilation(Negation(), false), input, output);
  Event event;
  EXPECT_CODE(Execution_setMeasureTiming(unnamed, true), BAD_DATA);
  EXPECT_CODE(Execution_setTimeout(unnamed, 1), BAD_DATA);
  EXPECT_CODE(Execution_startComputeWithDependencies(unnamed, nullptr, 0, 1, event.out()),
              BAD_DATA);
}

TEST_F(States, TheLongestTimeoutsDoNotOverflow) {
  EXPECT_OK(Execution_setTimeout(execution, UINT64_MAX));
  EXPECT_OK(Execution_setLoopTimeout(execution, UINT64_MAX));
  EXPECT_OK(Execution_compute(execution));
}

TEST_F(States, AnExecutionWaitsForItsDependencies) {
  Floats last(2);
  const Execution second(compilation, output, last);
  std::array<Event, 2> events;
  const ANeuralNetworksEvent* first = nullptr;
  EXPECT_CODE(Execution_startComputeWithDependencies(second, &first, 1, 0, events[1].out()),
              UNEXPECTED_NULL);
  EXPECT_OK(Execution_startCompute(execution, events[0].out()));
  first = events[0];
  EXPECT_OK(Execution_startComputeWithDependencies(second, &first, 1, 0, events[1].out()));
  EXPECT_OK(Event_wait(events[1]));
  EXPECT_EQ(last, input);
}

TEST_F(States, ALoopMissesItsDeadlineAndFailsWhatDependsOnIt) {
  const Compilation endless{EndlessLoop()};
  const Floats one = {1};
  Floats result(1);
  const Execution bounded(endless, one, result);
  EXPECT_OK(Execution_setTimeout(bounded, 1'000'000));
  EXPECT_CODE(Execution_compute(bounded), MISSED_DEADLINE_TRANSIENT);

  const Execution loop(endless, one, result);
  std::array<Event, 3> events;
  EXPECT_OK(Execution_setLoopTimeout(loop, 20'000'000));
  EXPECT_OK(Execution_startCompute(loop, events[0].out()));
  const ANeuralNetworksEvent* failing = events[0];
  // The loop may or may not have ended by now.
  int code = ANeuralNetworksExecution_startComputeWithDependencies(execution, &failing, 1, 0,
                                                                   events[1].out());
  if (code == ANEURALNETWORKS_NO_ERROR) code = ANeuralNetworksEvent_wait(events[1]);
  EXPECT_EQ(code, ANEURALNETWORKS_OP_FAILED);
  EXPECT_THAT(output, ElementsAre(0, 0));
  EXPECT_CODE(Event_wait(events[0]), MISSED_DEADLINE_TRANSIENT);
  const Execution late(compilation, input, output);
  EXPECT_CODE(Execution_startComputeWithDependencies(late, &failing, 1, 0, events[2].out()),
              OP_FAILED);
}

}  // namespace
}  // namespace nnapi_test
