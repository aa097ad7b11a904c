#pragma once

#include <QTest>

#include <cmath>
#include <functional>
#include <memory>

namespace chaselab::internal::test {

using SuiteFactory = std::function<std::unique_ptr<QObject>()>;

/// Makes a suite known to main() under the stem of its source file's name.
bool registerSuite(const char* sourceFile, SuiteFactory factory);

} // namespace chaselab::internal::test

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
