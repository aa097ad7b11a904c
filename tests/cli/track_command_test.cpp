#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <chaselab/scenario_file.h>

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace chaselab::internal::test {

class TrackCommandTest : public QObject {
    Q_OBJECT

    ProgramResult track(std::string_view text, const QStringList& options) const {
        folder_.write("log.csv", text);
        return runCli(QStringList{"track", folder_.qtPath("log.csv")} + options);
    }

    static constexpr std::string_view twoIds = "t,id,x,y\n10,a,0,0\n10,b,-10,5\n12.5,a,1,1\n12.5,b,10,10\n";
    ScratchFolder folder_;

private slots:
    void reportsInTheFilesOwnUnits() {
        const ProgramResult result = track(twoIds, {"--id", "b", "--json"});
        QCOMPARE(result.status, 0);
        QCOMPARE(QJsonDocument::fromJson(result.output).object(),
                 (QJsonObject{{"samples", 2}, {"duration", 2.5}, {"bounds", QJsonArray{-10, 5, 10, 10}}}));
        VERIFY_CONTAINS(track(twoIds, {"--id", "b"}).output.toStdString(), "2 samples");
    }

    void writesAScenarioThatRuns() {
        const QString out = folder_.qtPath("out.chase");
        QCOMPARE(track(twoIds, {"--id", "b", "--out", out}).status, 0);
        QVERIFY(loadScenario(folder_.path("out.chase")).target.motion.samples ==
                (std::vector<TrackSample>{{0, {-10, 5}}, {2.5, {10, 10}}}));

        QCOMPARE(track(twoIds, {"--id", "b", "--out", out, "--fit", "400x300", "--flip-y"}).status, 0);
        QVERIFY(loadScenario(folder_.path("out.chase")).target.motion.samples ==
                (std::vector<TrackSample>{{0, {20, 195}}, {2.5, {380, 105}}}));
        QCOMPARE(runCli({"run", out, "--seconds", "3"}).status, 0);
    }

    void optionsChooseTheColumns() {
        const ProgramResult result =
            track("x\ty\tz\twhen\n1,000\t0\t2\t0\n3\t0\t4\t250\n",
                  {"--y", "Z", "--time", "4", "--time-unit", "ms", "--decimal", "point", "--json"});
        QCOMPARE(QJsonDocument::fromJson(result.output).object(),
                 (QJsonObject{{"samples", 2}, {"duration", 0.25}, {"bounds", QJsonArray{3, 2, 1000, 4}}}));
    }

    void refusalsNameTheOptionThatHelps() {
        const auto refusal = [this](std::string_view text, const QStringList& options) {
            const ProgramResult result = track(text, options);
            return result.status == 2 && result.output.isEmpty() ? result.errors.toStdString()
                                                                 : "not refused";
        };
        VERIFY_CONTAINS(refusal(twoIds, {}),
                        "log.csv: column \"id\" holds 2 ids; choose one of \"a\", \"b\" (--id");
        VERIFY_CONTAINS(refusal("x,y\n1,2\n", {}), "(--rate)");
        VERIFY_CONTAINS(refusal("x,y\n1,2\n", {"--rate", "-1"}), "above 0");
        VERIFY_CONTAINS(refusal(twoIds, {"--time-unit", "days"}), "--time-unit: \"days\" is not one of");
        VERIFY_CONTAINS(refusal(twoIds, {"--fit", "400", "--out", folder_.qtPath("no.chase")}), "800x600");
        VERIFY_CONTAINS(refusal(twoIds, {"--id", "a", "--out", folder_.qtPath("log.csv")}), "would replace");
        QVERIFY(folder_.read("log.csv") == twoIds);
    }
};

CHASELAB_SUITE(TrackCommandTest)

} // namespace chaselab::internal::test

#include "track_command_test.moc"
