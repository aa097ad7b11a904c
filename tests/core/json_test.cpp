#include "io/json.h"
#include "math/random.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

namespace chaselab::internal::test {

class JsonTest : public QObject {
    Q_OBJECT

    static constexpr JsonLimits packing{.longestList = 1000, .packsNumbers = true};

    static Json randomValue(Random& random, int depth) {
        const int kind = random.below(depth > 0 ? 7 : 4);
        if (kind < 4) {
            return std::array<Json, 4>{nullptr, random.between(-9, 9), "[0,\"]", -random.below(9)}[kind];
        }
        Json value = kind == 4 ? Json::object() : Json::array();
        for (int i = random.below(kind == 6 ? 80 : 5); i > 0; --i) {
            if (kind == 4) {
                value[std::to_string(i)] = randomValue(random, depth - 1);
            } else if (kind == 5) {
                value.push_back(randomValue(random, depth - 1));
            } else {
                value.push_back(random.bits() >> (random.below(50) == 0 ? 31 : 32 + random.below(32)));
            }
        }
        return value;
    }

    static Json unpacked(const Json& value) {
        Json plain = value.is_binary() ? Json(unpackedNumbers(value.get_binary())) : value;
        if (value.is_structured()) {
            for (Json& child : plain) {
                child = unpacked(child);
            }
        }
        return plain;
    }

    static std::string errorOf(const std::string& text, const JsonLimits& limits = packing) {
        return inputErrorOf([&] { parseJson(text, limits); });
    }

private slots:
    void packingChangesNoValue() {
        QVERIFY(rc::check([](std::uint32_t seed) {
            Random random(seed, RandomStream::Level);
            const Json value{randomValue(random, 3), randomValue(random, 3), randomValue(random, 1)};
            const std::string text = value.dump(random.below(3) - 1);
            RC_ASSERT(unpacked(*parseJson(text, packing)) == value);
            RC_ASSERT(*parseJson(text, {.longestList = 1000}) == value);
        }));
        QVERIFY(
            parseJson(std::string("[").append(repeated("0", 5000, ",")).append("]"), packing)->is_binary());
    }

    void packingChangesNoError() {
        for (const char* end : {",]", ",,0]", ",01]", " 0]", "", "],\n[1e999]]", "], \n tru]", "]x"}) {
            const std::string text = std::string("[[")
                                         .append(repeated("0", 40, ","))
                                         .append("],\n[")
                                         .append(repeated("0", 40, ","))
                                         .append(end);
            QVERIFY2(errorOf(text).starts_with("line "), end);
            QCOMPARE(errorOf(text), errorOf(text, {.longestList = 1000}));
        }
        VERIFY_CONTAINS(errorOf("[1,\n 1e999]"), "line 2, column 2: number overflow");
    }

    void aLimitCountsEachListOrAllTogether() {
        const std::string text = R"([{"a": [1, 2, 3]}, {"a": [1, 2, 3]}])";
        const auto errorWith = [&](ListLimit limit) { return errorOf(text, {1000, {&limit, 1}}); };
        QCOMPARE(errorWith({"a", 3, "too many", ListLimit::Scope::Each}), "(no error)");
        QCOMPARE(errorWith({"a", 2, "too many", ListLimit::Scope::Each}), "line 1, column 16: too many");
        QCOMPARE(errorWith({"a", 3, "too many"}), "line 1, column 28: too many");
        QCOMPARE(errorWith({"a", 2, "too many", ListLimit::Scope::Each, 1}), "(no error)");
    }

    void aKeyGivenTwiceIsNamedWhereItStarts() {
        QCOMPARE(errorOf("{\"a\": {\"b\": 1}, // \"b\": 1\n \"b\": 2, \"b\": 3}"),
                 "line 2, column 10: the key \"b\" is given twice");
    }

    void aFileOfTinyContainersIsRefusedBeforeItIsBuilt() {
        QCOMPARE(errorOf("[{}, {}, {}]", {.longestList = 9, .objects = 2}),
                 "line 1, column 10: the objects are past the limit of 2");
        VERIFY_CONTAINS(
            errorOf(std::string("[").append(repeated("{},[ ],", 1'000'001)), {.longestList = 9'000'000}),
            "the empty objects and lists");
    }
};

CHASELAB_SUITE(JsonTest)

} // namespace chaselab::internal::test

#include "json_test.moc"
