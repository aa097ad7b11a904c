// Plays the exports that hold the engine, with Mono, Node.js and Chromium. The games are in
// tests/data/runtimes.
#include "io/files.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>

namespace chaselab::internal::test {

class ExportRunRuntimeTest : public QObject {
    Q_OBJECT

    ScratchFolder folder_;
    QStringList scenarios_;

    /// Empty if it went well.
    QByteArray faultOf(const QString& program, const QStringList& arguments) const {
        const ProgramResult result = runProgram(program, arguments, folder_.qtPath(""));
        return result.status == 0 ? "" : program.toUtf8() + " failed:\n" + result.output + result.errors;
    }

    QByteArray faultOfExport(const QString& scenario, const QString& to, const QString& out) const {
        return faultOf(CHASELAB_BIN_DIR "/chaselab-cli", {"export", scenario, "--to", to, "--out", out});
    }

    QByteArray faultOfTypes(const QStringList& arguments) const {
        return faultOf("tsc", QStringList{"--strict", "--target", "es2022", "--module", "node16",
                                          "--skipDefaultLibCheck", "--allowJs", "--checkJs"} +
                                  arguments);
    }

#define VERIFY_NO_FAULT(call)                                                                                \
    if (const QByteArray fault = (call); !fault.isEmpty()) {                                                 \
        QFAIL(fault);                                                                                        \
    }

private slots:
    void initTestCase() {
        for (const QFileInfo& file :
             QDir(CHASELAB_SOURCE_DIR "/tests/data/runtimes").entryInfoList(QDir::Files)) {
            QVERIFY(QFile::copy(file.filePath(), folder_.qtPath(file.fileName().toStdString())));
        }
        std::string runs;
        for (const QString kind : {"lessons", "templates"}) {
            for (const QFileInfo& file :
                 QDir(CHASELAB_SOURCE_DIR "/resources/" + kind).entryInfoList({"*.chase"})) {
                const QJsonObject run =
                    QJsonDocument::fromJson(
                        runCli({"run", file.filePath(), "--seconds", "6", "--json"}).output)
                        .object();
                QVERIFY2(run["ticks"].toInt() > 0, qPrintable(file.fileName()));
                scenarios_ << file.filePath();
                runs += QStringList{file.filePath(), QString::number(run["ticks"].toInt()),
                                    run["hash"].toString() + '\n'}
                            .join('\t')
                            .toStdString();
            }
        }
        QVERIFY(scenarios_.size() >= 23);
        folder_.write("runs.tsv", runs);
        VERIFY_NO_FAULT(faultOfExport("fight.chase", "web", "web"))
        folder_.write("package.json", "{}");
        VERIFY_NO_FAULT(faultOf(
            "npm", {"install", "--offline", "--no-audit", "--install-links", "--cache", "cache", "./web"}))
    }

    void installedPackagePlaysInNode() {
        VERIFY_NO_FAULT(faultOf("node", {"node_game.mjs"}))
        VERIFY_NO_FAULT(faultOf("node", {"web/example.mjs"}))
    }

    /// The types are written by tsc from the module's comments. CHASELAB_UPDATE_DOCS=1 renews them.
    void moduleAndPageAreTyped() {
        const std::string source = CHASELAB_SOURCE_DIR "/resources/export/";
        folder_.write("module.mjs", folder_.read("web/chaselab.mjs"));
        VERIFY_NO_FAULT(faultOfExport("fight.chase", "html", "fight"))
        const QString page = QString::fromStdString(folder_.read(
            "fight/" + QDir(folder_.qtPath("fight")).entryList(QDir::Files).at(0).toStdString()));
        folder_.write("page.mjs",
                      page.section("<script type=\"module\">", 1).section("</script>", 0, 0).toStdString());
        VERIFY_NO_FAULT(faultOfTypes({"--declaration", "--emitDeclarationOnly", "--outDir", "types",
                                      "module.mjs", "page.mjs", "typed_game.mts"}))
        if (qEnvironmentVariableIsSet("CHASELAB_UPDATE_DOCS")) {
            writeFileAtomically(source + "web/chaselab.d.mts", folder_.read("types/module.d.mts"));
        }
        QVERIFY(folder_.read("types/module.d.mts") == readTextFile(source + "web/chaselab.d.mts"));
    }

    void engineIsSmallEnoughForTheWeb() {
        const qsizetype size = runProgram("gzip", {"-c", folder_.qtPath("web/chaselab.wasm")}).output.size();
        QVERIFY2(size > 0 && size < 600'000, QByteArray::number(size));
    }

    void pagesPlayInChromium() {
        for (qsizetype i = 0; i < scenarios_.size(); ++i) {
            VERIFY_NO_FAULT(faultOfExport(scenarios_[i], "html", "page" + QString::number(i)))
        }
        VERIFY_NO_FAULT(faultOfExport("fight.chase", "html", "fight"))
        VERIFY_NO_FAULT(faultOf("node", {"page_player.mjs"}))
    }

    /// Unity itself cannot run here. Its components play against stand-ins.
    void bindingAndComponentsPlayOnMono() {
        VERIFY_NO_FAULT(faultOfExport("fight.chase", "unity", "unity"))
        QVERIFY(QFile::copy(folder_.qtPath("unity/ChaseLab/Plugins/x86_64/libchaselab.so"),
                            folder_.qtPath("libchaselab.so")));
        VERIFY_NO_FAULT(faultOf("mcs", {"-warnaserror", "-langversion:6", "-out:game.exe", "-recurse:*.cs"}))
        VERIFY_NO_FAULT(faultOf("mono", {"game.exe"}))
    }

#undef VERIFY_NO_FAULT
};

CHASELAB_SUITE(ExportRunRuntimeTest)

} // namespace chaselab::internal::test

#include "export_run_runtime_test.moc"
