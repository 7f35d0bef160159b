#include <gmock/gmock.h>

#include "drivers/protocol/messages.h"
#include "model/testing.h"

namespace nnconform::protocol {
namespace {

ByteSpan bytes_of(std::string_view text) { return std::as_bytes(std::span(text)); }

TEST(Wire, FindsAMessageThatArrivesAByteAtATimeAfterText) {
  Unframer unframer;
  unframer.append(bytes_of("Welcome!\n"));
  const Bytes framed = frame({"{}", Bytes(3, std::byte{7})});
  for (const std::byte byte : framed) {
    ASSERT_FALSE(unframer.next(3));
    unframer.append({&byte, 1});
  }
  const Message message = unframer.next(3).value();
  EXPECT_EQ(message.header, "{}");
  EXPECT_EQ(message.payload, Bytes(3, std::byte{7}));
  EXPECT_EQ(unframer.take_stray_text(), "Welcome!\n");
  EXPECT_FALSE(unframer.in_mid_message());
}

TEST(Wire, RefusesAnOversizedPayloadBeforeItArrives) {
  Unframer unframer;
  unframer.append(ByteSpan(frame({"{}", Bytes(4)})).first(16));
  EXPECT_THROW(unframer.next(3), FormatError);
}

TEST(Messages, PrepareCarriesConstantsAndNoOtherData) {
  const Case sum = test::add_case(test::kF32, {1}, {2}, {3});
  const Message message = encode_prepare(sum.model);
  EXPECT_EQ(message.payload, sum.graph().operands[2].data);
  EXPECT_THAT(message.header, testing::Not(testing::HasSubstr("\"data\"")));
  const Model model = std::get<Prepare>(decode_request(message)).model;
  EXPECT_EQ(encode_prepare(model).header, message.header);
}

TEST(Messages, ExecuteTellsAnAbsentInputFromAnEmptyOne) {
  const Execute sent{{{.absent = true}, {{0, 4}}}, {8}, std::byte{0xfd}};
  const Execute received = std::get<Execute>(decode_request(encode(sent)));
  EXPECT_TRUE(received.inputs.at(0).absent);
  EXPECT_FALSE(received.inputs.at(1).absent);
  EXPECT_EQ(received.inputs.at(1).shape, (Extents{0, 4}));
  EXPECT_EQ(received.poison, sent.poison);
  EXPECT_FALSE(received.concurrent_inputs);
}

TEST(Messages, ExecuteCarriesASecondSetOfInputs) {
  const Tensor own{{1}, {std::byte{1}}};
  const Tensor other{{1}, {std::byte{2}}};
  const Execute sent{.inputs = {own}, .concurrent_inputs = std::vector{other}};
  const Execute received = std::get<Execute>(decode_request(encode(sent)));
  EXPECT_EQ(received.inputs.at(0).data, own.data);
  EXPECT_EQ(received.concurrent_inputs.value().at(0).data, other.data);
}

TEST(Messages, UnknownKeysPassAndOtherVersionsDoNot) {
  const std::string rest = R"("name": "a", "version": "1", "feature_level": 3, "later": true})";
  EXPECT_EQ(decode_driver_info({R"({"protocol": 1, )" + rest}).feature_level, 3);
  EXPECT_THROW(decode_driver_info({R"({"protocol": 2, )" + rest}), FormatError);
}

}  // namespace
}  // namespace nnconform::protocol
