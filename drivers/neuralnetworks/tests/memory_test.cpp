#include <fcntl.h>

#include "drivers/neuralnetworks/tests/testing.h"

namespace nnapi_test {
namespace {

struct Desc : Owned<ANeuralNetworksMemoryDesc, ANeuralNetworksMemoryDesc_free> {
  Desc() { EXPECT_OK(MemoryDesc_create(out())); }
};

// For input 0 and output 0.
struct DeviceMemory : Memory {
  explicit DeviceMemory(const Compilation& compilation) {
    const Desc desc;
    EXPECT_OK(MemoryDesc_addInputRole(desc, compilation, 0, 1));
    EXPECT_OK(MemoryDesc_addOutputRole(desc, compilation, 0, 1));
    EXPECT_OK(MemoryDesc_finish(desc));
    EXPECT_OK(Memory_createFromDesc(desc, out()));
  }
};

TEST(Memory, NeedsAFileThatHoldsIt) {
  const File file(Floats(4));
  Memory memory;
  EXPECT_CODE(Memory_createFromFd(16, PROT_READ, file.fd(), 0, nullptr), UNEXPECTED_NULL);
  EXPECT_CODE(Memory_createFromFd(16, PROT_READ, -1, 0, memory.out()), BAD_DATA);
  EXPECT_CODE(Memory_createFromFd(0, PROT_READ, file.fd(), 0, memory.out()), BAD_DATA);
  EXPECT_CODE(Memory_createFromFd(17, PROT_READ, file.fd(), 0, memory.out()), BAD_DATA);
  EXPECT_CODE(Memory_createFromFd(16, PROT_READ, file.fd(), SIZE_MAX, memory.out()), BAD_DATA);
  EXPECT_CODE(Memory_createFromFd(16, PROT_EXEC, file.fd(), 0, memory.out()), BAD_DATA);
  const int folder = open(".", O_RDONLY);
  EXPECT_CODE(Memory_createFromFd(16, PROT_READ, folder, 0, memory.out()), UNMAPPABLE);
  close(folder);
}

TEST(Memory, AddsTheFileOffsetToTheArgumentsOffset) {
  const size_t page = sysconf(_SC_PAGESIZE) / sizeof(float);
  for (const size_t first : {page, page + 3}) {
    Floats contents(first + 5);
    contents[first + 1] = 1;
    contents[first + 2] = 2;
    const File file(contents);
    const int duplicate = dup(file.fd());
    Memory memory;
    EXPECT_OK(Memory_createFromFd(20, PROT_READ | PROT_WRITE, duplicate, first * 4, memory.out()));
    close(duplicate);
    const Execution execution{Compilation(Negation())};
    EXPECT_CODE(Execution_setInputFromMemory(execution, 0, nullptr, memory, 16, 8), BAD_DATA);
    EXPECT_CODE(Execution_setInputFromMemory(execution, 0, nullptr, memory, SIZE_MAX - 3, 8),
                BAD_DATA);
    EXPECT_OK(Execution_setInputFromMemory(execution, 0, nullptr, memory, 4, 8));
    EXPECT_OK(Execution_setOutputFromMemory(execution, 0, nullptr, memory, 12, 8));
    memory.reset();
    EXPECT_OK(Execution_compute(execution));
    EXPECT_THAT(file.read(first, 5), ElementsAre(0, 1, 2, -1, -2));
  }
}

TEST(Memory, IsUsedOnlyAsItsProtectionAllows) {
  const Execution execution{Compilation(Negation())};
  const FileMemory closed({1, 2}, PROT_NONE);
  const FileMemory read_only({1, 2}, PROT_READ);
  EXPECT_CODE(Execution_setInputFromMemory(execution, 0, nullptr, closed, 0, 8), BAD_DATA);
  EXPECT_CODE(Execution_setOutputFromMemory(execution, 0, nullptr, read_only, 0, 8), BAD_DATA);
  EXPECT_CODE(Memory_copy(FileMemory({3, 4}), read_only), BAD_DATA);
}

TEST(Memory, HoldsConstants) {
  const FileMemory memory({0, 10, 20}, PROT_READ);
  Model model;
  const Indices inputs = {model.tensor({2}), model.tensor({2}), model.integer(0)};
  model.operation(ANEURALNETWORKS_ADD, inputs, {model.tensor({2})});
  const DeviceMemory opaque{Compilation(Negation())};
  EXPECT_CODE(Model_setOperandValueFromMemory(model, 1, opaque, 0, 8), BAD_DATA);
  EXPECT_CODE(Model_setOperandValueFromMemory(model, 1, memory, 8, 8), BAD_DATA);
  EXPECT_CODE(Model_setOperandValueFromMemory(model, 1, memory, 0, 12), BAD_DATA);
  EXPECT_OK(Model_setOperandValueFromMemory(model, 1, memory, 4, 8));
  model.finish({0}, {3});
  EXPECT_THAT(run(model, {1, 2}), ElementsAre(11, 22));
}

TEST(MemoryDesc, NeedsRolesThatAgree) {
  const Compilation pair{Negation()};
  const Compilation triple{Negation({3}, {3})};
  const Dimensions three = {3};
  const Desc desc;
  UnfinishedCompilation unfinished;
  Memory memory;
  EXPECT_OK(Compilation_create(Negation(), unfinished.out()));
  EXPECT_CODE(MemoryDesc_finish(desc), BAD_DATA);
  EXPECT_CODE(MemoryDesc_addInputRole(desc, unfinished, 0, 1), BAD_DATA);
  EXPECT_CODE(MemoryDesc_addOutputRole(desc, unfinished, 0, 1), BAD_DATA);
  EXPECT_CODE(MemoryDesc_addInputRole(desc, pair, 1, 1), BAD_DATA);
  EXPECT_CODE(MemoryDesc_addInputRole(desc, pair, 0, 0), BAD_DATA);
  EXPECT_CODE(MemoryDesc_addInputRole(desc, pair, 0, 1.5), BAD_DATA);
  EXPECT_OK(MemoryDesc_addInputRole(desc, pair, 0, 0.5));
  EXPECT_CODE(MemoryDesc_addInputRole(desc, pair, 0, 0.5), BAD_DATA);
  EXPECT_CODE(MemoryDesc_addOutputRole(desc, triple, 0, 1), BAD_DATA);
  EXPECT_CODE(MemoryDesc_setDimensions(desc, 1, three.data()), BAD_DATA);
  EXPECT_CODE(MemoryDesc_setDimensions(desc, 1, nullptr), UNEXPECTED_NULL);
  EXPECT_CODE(Memory_createFromDesc(desc, memory.out()), BAD_STATE);
  EXPECT_OK(MemoryDesc_finish(desc));
  EXPECT_CODE(MemoryDesc_finish(desc), BAD_STATE);
  EXPECT_CODE(MemoryDesc_addOutputRole(desc, pair, 0, 1), BAD_STATE);

  EXPECT_OK(Memory_createFromDesc(desc, memory.out()));
  const Execution execution(pair);
  EXPECT_CODE(Execution_setOutputFromMemory(execution, 0, nullptr, memory, 0, 0), BAD_DATA);
  EXPECT_CODE(Execution_setInputFromMemory(execution, 0, nullptr, memory, 0, 8), BAD_DATA);
  EXPECT_CODE(
      Execution_setInputFromMemory(Execution(Compilation(Negation())), 0, nullptr, memory, 0, 0),
      BAD_DATA);
}

TEST(MemoryDesc, IsInitializedByASuccessAndSpoiledByAFailure) {
  const Compilation compilation{Negation()};
  const DeviceMemory from(compilation);
  const DeviceMemory to(compilation);
  const FileMemory file({1, 2});
  const Execution execution(compilation);
  EXPECT_OK(Execution_setReusable(execution, true));
  EXPECT_OK(Execution_setInputFromMemory(execution, 0, nullptr, from, 0, 0));
  EXPECT_OK(Execution_setOutputFromMemory(execution, 0, nullptr, to, 0, 0));
  EXPECT_CODE(Execution_compute(execution), OP_FAILED);
  EXPECT_OK(Memory_copy(file, from));
  EXPECT_OK(Execution_compute(execution));
  EXPECT_OK(Memory_copy(to, file));
  EXPECT_THAT(file.file.read(0, 2), ElementsAre(-1, -2));

  EXPECT_CODE(Memory_copy(FileMemory({1, 2, 3}), from), BAD_DATA);
  EXPECT_CODE(Execution_compute(execution), OP_FAILED);
  EXPECT_CODE(Memory_copy(to, file), BAD_DATA);
}

TEST(MemoryDesc, OfUnknownShapeTakesThatOfItsSource) {
  const DeviceMemory pair{Compilation(Negation())};
  const DeviceMemory triple{Compilation(Negation({3}, {3}))};
  const DeviceMemory any{Compilation(Negation({0}, {0}))};
  const FileMemory file({0, 0});
  EXPECT_CODE(Memory_copy(file, any), BAD_DATA);
  EXPECT_OK(Memory_copy(FileMemory({1, 2}), pair));
  EXPECT_CODE(Memory_copy(pair, triple), BAD_DATA);
  EXPECT_OK(Memory_copy(pair, any));
  EXPECT_OK(Memory_copy(any, file));
  EXPECT_THAT(file.file.read(0, 2), ElementsAre(1, 2));
}

}  // namespace
}  // namespace nnapi_test
