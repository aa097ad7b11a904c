#include "io/files.h"
#include "io/output_guard.h"
#include "io/platform.h"
#include "text/numbers.h"
#include "text/places.h"
#include "ui/application.h"
#include "ui/common/convert.h"
#include "ui/common/screen_fitter.h"
#include "ui/common/theme.h"
#include "ui/document/autosave.h"
#include "ui/main_window.h"
#include "ui/screenshot.h"

#include <chaselab/error.h>
#include <chaselab/version.h>

#include <QCommandLineParser>

#include <iostream>

namespace {

using chaselab::InputError;
namespace ui = chaselab::internal::ui;

struct Options {
    QString file;
    std::optional<int> frames; ///< Set: run unattended, and exit.
    QString screenshot;
    std::optional<QSize> canvasSize;
    QString style;
};

QSize parseCanvasSize(const QString& text) {
    const auto size = chaselab::internal::parseSize(text.toStdString(), 8192);
    if (!size) {
        throw InputError("--size", "expected WxH, such as 800x600, with each side from 1 to 8192");
    }
    return {size->x, size->y};
}

/// QApplication acts on these. The parser only has to let them pass.
void allowQtOptions(QCommandLineParser& parser) {
    parser.setSingleDashWordOptionMode(QCommandLineParser::ParseAsLongOptions);
    const auto allow = [&parser](const QString& names, const QString& valueName) {
        for (const QString& name : names.split(' ')) {
            QCommandLineOption option(name, {}, valueName);
            option.setFlags(QCommandLineOption::HiddenFromHelp);
            parser.addOption(option);
        }
    };
    allow("style stylesheet platform platformpluginpath platformtheme plugin session display geometry title "
          "name "
          "icon visual qwindowgeometry qwindowtitle qwindowicon",
          "VALUE");
    allow("reverse widgetcount nograb dograb", {});
}

/// Needs no display, so --help, --version and mistakes are answered without one.
Options parseOptions(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    QCommandLineParser parser;
    parser.setApplicationDescription(QObject::tr("A workbench for chasing enemies in 2D games."));
    parser.addPositionalArgument("FILE", QObject::tr("A scenario to open, or a file to import."), "[FILE]");
    parser.addOptions({
        {{"h", "help"}, QObject::tr("Show this help.")},
        {{"v", "version"}, QObject::tr("Show the version.")},
        {"frames", QObject::tr("Step and paint N frames, one tick each, and exit."), "N"},
        {"screenshot", QObject::tr("Save a picture of the window, and exit."), "OUT.png"},
        {"size", QObject::tr("The size of the canvas, with --frames or --screenshot."), "WxH"},
    });
    allowQtOptions(parser);
    QStringList arguments; // Qt's own list spoils a name that is not UTF-8.
    for (int index = 0; index < argc; ++index) {
        arguments << ui::fromPath(argv[index]);
    }
    if (!parser.parse(arguments)) {
        throw InputError("", parser.errorText().toStdString());
    }
    if (parser.isSet("help")) {
        parser.showHelp();
    }
    if (parser.isSet("version")) {
        parser.showVersion();
    }
    if (parser.positionalArguments().size() > 1) {
        throw InputError("", "expected at most one file");
    }
    Options options{.file = parser.positionalArguments().value(0),
                    .screenshot = parser.value("screenshot"),
                    .style = parser.value("style")};
    if (parser.isSet("screenshot") && options.screenshot.isEmpty()) {
        throw InputError("--screenshot", "expected a file name");
    }
    if (parser.isSet("screenshot")) {
        chaselab::internal::outputGuard::turnOn();
        chaselab::internal::outputGuard::nameOutput("--screenshot", ui::toPath(options.screenshot));
    }
    if (parser.isSet("frames") || parser.isSet("screenshot")) {
        bool whole = true;
        options.frames = parser.isSet("frames") ? parser.value("frames").toInt(&whole) : 0;
        if (!whole || *options.frames < 0) {
            throw InputError("--frames", "expected a whole number, 0 or more");
        }
    }
    if (parser.isSet("size")) {
        if (!options.frames) {
            throw InputError("--size", "needs --frames or --screenshot");
        }
        options.canvasSize = parseCanvasSize(parser.value("size"));
    }
    return options;
}

int runWindow(int argc, char** argv) {
    const Options options = parseOptions(argc, argv);
    if (options.frames && qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM") &&
        !chaselab::internal::platform::hasDisplay()) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }
    const ui::Application application(argc, argv);
    if (!options.style.isEmpty()) {
        ui::useStyle(options.style);
    }
    ui::MainWindow window;
    ui::Workbench& workbench = window.workbench();
    if (options.frames) {
        if (!options.file.isEmpty()) {
            workbench.files.load(options.file, ui::Questions::Guess);
        }
        QString failure;
        const QObject listener;
        QObject::connect(&workbench.playback, &ui::Playback::failed, &listener,
                         [&failure](const QString& reason) { failure = reason; });
        ui::playFrames(workbench, *options.frames, options.canvasSize);
        if (!failure.isEmpty()) {
            throw std::runtime_error(failure.toStdString());
        }
        if (!options.screenshot.isEmpty()) {
            ui::saveScreenshot(workbench, options.screenshot);
        }
        return 0;
    }
    const ui::ScreenFitter fitter;
    window.rememberLayout();
    window.show();
    ui::Autosave autosave(workbench.document);
    QObject::connect(&autosave, &ui::Autosave::failed, &workbench, [&workbench](const QString& reason) {
        workbench.showMessage(QObject::tr("Your changes could not be autosaved: %1").arg(reason));
    });
    if (!options.file.isEmpty()) {
        workbench.files.open(options.file);
    }
    autosave.offerRecovery(&window);
    workbench.playback.setPlaying(true);
    return QApplication::exec();
}

} // namespace

int main(int argc, char** argv) {
    QCoreApplication::setOrganizationName("chaselab");
    QCoreApplication::setApplicationName("chaselab");
    QCoreApplication::setApplicationVersion(QString::fromStdString(std::string(chaselab::version())));
    QGuiApplication::setDesktopFileName("chaselab");
    chaselab::internal::removeUnfinishedFilesOnSignals();
    try {
        return runWindow(argc, argv);
    } catch (const InputError& error) {
        std::cerr << "chaselab: " << error.what() << '\n';
        return 2;
    } catch (const std::exception& error) {
        std::cerr << "chaselab: " << chaselab::internal::messageOf(error) << '\n';
        return 1;
    }
}
