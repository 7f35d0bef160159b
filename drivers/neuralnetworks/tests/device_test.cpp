#include <array>

#include "drivers/neuralnetworks/support_library.h"
#include "drivers/neuralnetworks/tests/testing.h"

namespace nnapi_test {
namespace {

TEST(Device, IsOneCpuOfTheHighestLevel) {
  uint32_t count = 0;
  const char* name = nullptr;
  int32_t type = 0;
  int64_t level = 0;
  EXPECT_OK(_getDeviceCount(&count));
  EXPECT_OK(Device_getName(device(), &name));
  EXPECT_OK(Device_getType(device(), &type));
  EXPECT_OK(Device_getFeatureLevel(device(), &level));
  EXPECT_OK(Device_wait(device()));
  EXPECT_EQ(count, 1U);
  EXPECT_STREQ(name, "nnconform-reference");
  EXPECT_EQ(type, 2);
  EXPECT_EQ(level, 1000008);
  EXPECT_EQ(ANeuralNetworks_getRuntimeFeatureLevel(), level);

  ANeuralNetworksDevice* second = nullptr;
  EXPECT_CODE(_getDevice(1, &second), BAD_DATA);
  EXPECT_CODE(_getDevice(0, nullptr), UNEXPECTED_NULL);
  EXPECT_CODE(_getDeviceCount(nullptr), UNEXPECTED_NULL);
  EXPECT_CODE(Device_getVersion(nullptr, &name), UNEXPECTED_NULL);
}

TEST(Device, SupportsTheOperationsOfAFinishedModel) {
  const std::array<const ANeuralNetworksDevice*, 3> list = {device(), device(), nullptr};
  std::array<bool, 2> supported{};
  const auto ask = [&](const Model& model, uint32_t count) {
    return ANeuralNetworksModel_getSupportedOperationsForDevices(model, list.data(), count,
                                                                 supported.data());
  };
  EXPECT_EQ(ask(Model(), 1), ANEURALNETWORKS_BAD_STATE);
  EXPECT_EQ(ask(Negation(), 0), ANEURALNETWORKS_BAD_DATA);
  EXPECT_EQ(ask(Negation(), 2), ANEURALNETWORKS_BAD_DATA);
  EXPECT_EQ(ask(Negation(), 3), ANEURALNETWORKS_UNEXPECTED_NULL);
  EXPECT_EQ(ask(Negation(), 1), ANEURALNETWORKS_NO_ERROR);
  EXPECT_THAT(supported, ElementsAre(true, false));
}

TEST(Device, LacksWhatOnlyAndroidHas) {
  Memory memory;
  Event event;
  int fd = 0;
  const auto* buffer = reinterpret_cast<const AHardwareBuffer*>(&fd);
  EXPECT_CODE(Memory_createFromAHardwareBuffer(buffer, memory.out()), UNMAPPABLE);
  EXPECT_CODE(Event_createFromSyncFenceFd(1, event.out()), BAD_DATA);

  const Floats input(2);
  Floats output(2);
  const Execution execution(Compilation(Negation()), input, output);
  EXPECT_OK(Execution_startCompute(execution, event.out()));
  EXPECT_CODE(Event_getSyncFenceFd(event, &fd), BAD_DATA);
  EXPECT_EQ(fd, -1);
  EXPECT_OK(Event_wait(event));

  bool supported = true;
  int32_t type = 0;
  EXPECT_OK(Device_getExtensionSupport(device(), "com.example.x", &supported));
  EXPECT_FALSE(supported);
  EXPECT_CODE(Model_getExtensionOperandType(Model(), "com.example.x", 0, &type), BAD_DATA);
}

// The positions are those of the members of NnApiSLDriverImplFL8.
TEST(SupportLibrary, HasItsFunctionsWhereTheAbiPutsThem) {
  const nnconform::nnapi::SupportLibrary* table = ANeuralNetworks_getSLDriverImpl();
  const auto* entries = reinterpret_cast<void* const*>(&table->functions);
  const auto address = [](auto function) { return reinterpret_cast<void*>(function); };
  EXPECT_EQ(table->feature_level, 1000008);
  EXPECT_EQ(entries[0], address(ANeuralNetworksBurst_create));
  EXPECT_EQ(entries[24], address(ANeuralNetworksExecution_compute));
  EXPECT_EQ(entries[40], address(ANeuralNetworksMemoryDesc_addInputRole));
  EXPECT_EQ(entries[53], address(ANeuralNetworksModel_create));
  EXPECT_EQ(entries[70], address(ANeuralNetworks_getRuntimeFeatureLevel));
  EXPECT_EQ(entries[105], address(ANeuralNetworksExecution_addExtensionAttribute));

  nnconform::nnapi::Performance performance{};
  EXPECT_EQ(table->get_performance(device(), 0, &performance), ANEURALNETWORKS_NO_ERROR);
  EXPECT_EQ(performance.time, 1);
  EXPECT_EQ(table->get_performance(device(), 4, &performance), ANEURALNETWORKS_BAD_DATA);
}

}  // namespace
}  // namespace nnapi_test
