// Runs one suite (`PROGRAM NAME [Qt Test options]`), or all of them, with no display.
#include "tests/support/suite.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QTemporaryDir>

#include <map>

#ifdef QT_WIDGETS_LIB
#include <QApplication>
using TestApplication = QApplication;
#else
using TestApplication = QCoreApplication;
#endif

namespace chaselab::internal::test {
namespace {

std::map<QString, SuiteFactory>& suites() {
    static std::map<QString, SuiteFactory> registered;
    return registered;
}

int runSuites(QStringList arguments) {
    if (arguments.size() > 1) {
        const auto found = suites().find(arguments.takeAt(1));
        if (found == suites().end()) {
            qCritical("The first argument must name a suite: its source file without .cpp");
            return 1;
        }
        return QTest::qExec(found->second().get(), arguments);
    }
    int failures = 0;
    for (const auto& [name, factory] : suites()) {
        failures += QTest::qExec(factory().get(), arguments);
    }
    return failures == 0 ? 0 : 1;
}

} // namespace

bool registerSuite(const char* sourceFile, SuiteFactory factory) {
    return suites().emplace(QFileInfo(sourceFile).baseName(), std::move(factory)).second;
}

} // namespace chaselab::internal::test

int main(int argc, char** argv) {
    // Tests neither read nor change the user's settings.
    const QTemporaryDir home;
    for (const char* name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME", "XDG_RUNTIME_DIR"}) {
        qputenv(name, home.path().toLocal8Bit());
    }
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_FORCE_STDERR_LOGGING", "1"); // On Windows, the report would go to a debugger.
    if (!qEnvironmentVariableIsSet("RC_PARAMS")) {
        qputenv("RC_PARAMS", "seed=1 max_success=50");
    }
    const TestApplication application(argc, argv);
    return chaselab::internal::test::runSuites(QCoreApplication::arguments());
}
