#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <numbers>

namespace chaselab::internal::test {

class PathCommandTest : public QObject {
    Q_OBJECT

    ProgramResult path(const QStringList& options) const {
        folder_.write("a.map", "type octile\nheight 3\nwidth 5\nmap\n.@.@.\n...@.\n...@.\n");
        return runCli(QStringList{"path", folder_.qtPath("a.map")} + options);
    }

    ProgramResult scen(const std::string& text, const QStringList& options = {}) const {
        folder_.write("a.scen", text);
        return path(QStringList{"--scen", folder_.qtPath("a.scen")} + options);
    }

    static QJsonArray lengthsOf(const ProgramResult& result) {
        return QJsonDocument::fromJson(result.output).object().value("lengths").toArray();
    }

    ScratchFolder folder_;

private slots:
    void givesTheLengthOrNull() {
        const auto to = [this](const char* goal) {
            return lengthsOf(path({"--from", "0,0", "--to", goal, "--json"}));
        };
        QCOMPARE(to("1,1"), QJsonArray{2});
        QCOMPARE(to("0,0"), QJsonArray{0});
        VERIFY_NEAR(to("2,2").at(0).toDouble(), 2 + std::numbers::sqrt2, 1e-12);
        QCOMPARE(to("1,0"), QJsonArray{QJsonValue()});
        QCOMPARE(to("4,0"), QJsonArray{QJsonValue()});
    }

    void readsScenFilesHoweverTheyWereSaved() {
        for (const char* text :
             {"version 1\n0\ta.map\t5\t3\t0\t0\t2\t0\t4\n0\ta.map\t5\t3\t4\t1\t4\t1\t0\n",
              "\xef\xbb\xbfVersion 1.0\r\n\r\n0 my a.map 5 3 0 0 2 0 4.0\r\n0  a.map 5 3 4 1 4 1 0",
              "bucket;map;w;h;x;y;x;y;length\n0;a;5;3;0;0;2;0;4,0\n;;;\n0;a;5;3;4;1;4;1;0\n"}) {
            QCOMPARE(lengthsOf(scen(text, {"--json"})), (QJsonArray{4, 0}));
        }
    }

    void countsTheRowsThatMatch() {
        VERIFY_CONTAINS(scen("0 a 5 3 0 0 2 0 4\n0 a 5 3 0 0 1 1 1.41421\n").output.toStdString(),
                        "1 of 2 lengths match");
    }

    void badInputNamesThePlaceAndTheCause() {
        const std::vector<std::pair<ProgramResult, std::string>> cases{
            {path({"--from", "0,0"}), "give either --from"},
            {path({"--from", "0,0", "--to", "5,0"}), "--to: x: 5 is outside the level"},
            {path({"--from", "0.5,0", "--to", "1,1"}), "not a whole number"},
            {scen("version 1\n0 a 5 3 0 0 2\n"), "a.scen: line 2: has 7 of the 9 columns"},
            {scen("version 1\n\n0 a 9 3 0 0 2 0 4\n"), "line 3: is for a map of"},
            {scen("0 a 5 3 0 -1 2 0 4\n"), "line 1: start y: -1 is outside"},
            {scen("hello\n"), "not a Moving AI .scen file"}};
        for (const auto& [result, message] : cases) {
            QCOMPARE(result.status, 2);
            VERIFY_CONTAINS(result.errors.toStdString(), message);
        }
    }
};

CHASELAB_SUITE(PathCommandTest)

} // namespace chaselab::internal::test

#include "path_command_test.moc"
