#pragma once

#include <QTest>

#include <cmath>
#include <functional>
#include <memory>

namespace chaselab::internal::test {

/// How long a test waits for what must happen, in milliseconds. It only ends a hang.
inline constexpr int patience = 300'000;

using SuiteFactory = std::function<std::unique_ptr<QObject>()>;

/// Makes a suite known to main() under the stem of its source file's name.
bool registerSuite(const char* sourceFile, SuiteFactory factory);

} // namespace chaselab::internal::test

// Qt's own give up after five seconds, which a loaded machine can take.
#undef QTRY_VERIFY
#undef QTRY_COMPARE
#define QTRY_VERIFY(condition) QTRY_VERIFY_WITH_TIMEOUT(condition, ::chaselab::internal::test::patience)
#define QTRY_COMPARE(actual, expected)                                                                       \
    QTRY_COMPARE_WITH_TIMEOUT(actual, expected, ::chaselab::internal::test::patience)

#define CHASELAB_SUITE(Class)                                                                                \
    const bool registered##Class =                                                                           \
        ::chaselab::internal::test::registerSuite(__FILE__, [] { return std::make_unique<Class>(); });

#define VERIFY_NEAR(actual, expected, tolerance)                                                             \
    do {                                                                                                     \
        const double nearActual = (actual);                                                                  \
        const double nearExpected = (expected);                                                              \
        QVERIFY2(std::abs(nearActual - nearExpected) <= (tolerance),                                         \
                 qPrintable(QStringLiteral("%1 is %2, not %3")                                               \
                                .arg(QStringLiteral(#actual))                                                \
                                .arg(nearActual, 0, 'g', 9)                                                  \
                                .arg(nearExpected, 0, 'g', 9)));                                             \
    } while (false)

#define VERIFY_CONTAINS(text, part)                                                                          \
    do {                                                                                                     \
        std::string wholeText;                                                                               \
        wholeText.assign(text);                                                                              \
        QVERIFY2(wholeText.find(part) != std::string::npos, wholeText.c_str());                              \
    } while (false)
