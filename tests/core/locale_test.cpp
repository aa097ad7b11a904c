#include "analysis/catch_map.h"
#include "import/level/level_choice.h"
#include "import/track/track_table.h"
#include "scenario/settings.h"
#include "tests/support/chases.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <chaselab/scenario_file.h>
#include <clocale>

namespace chaselab::internal::test {

class LocaleTest : public QObject {
    Q_OBJECT

    ScratchFolder folder_;

private slots:
    // QApplication adopts the user's locale, which changes what strtod and printf do.
    void initTestCase() {
        QCOMPARE(runProgram("localedef", {"-i", "de_DE", "-f", "ISO-8859-1", folder_.qtPath("comma")}).status,
                 0);
        qputenv("LOCPATH", folder_.qtPath("").toLocal8Bit());
        QVERIFY(std::setlocale(LC_NUMERIC, "comma") != nullptr);
        QCOMPARE(std::to_string(1.5), "1,500000");
    }

    void cleanupTestCase() {
        std::setlocale(LC_NUMERIC, "C");
        qunsetenv("LOCPATH");
    }

    void scenariosKeepTheirDecimalPoints() {
        Scenario scenario = randomScenario(5);
        applySetting(scenario, "groups.0.speed=12.5");
        saveScenario(scenario, folder_.path("größe.chase"));
        VERIFY_CONTAINS(folder_.read("größe.chase"), "\"speed\": 12.5,");
        QVERIFY(loadScenario(folder_.path("größe.chase")) == scenario);
        QCOMPARE(catchMapToCsv({1, 1, {3, 5}, {0.25F}}), "x,y,catch_time\n1.5,2.5,0.25\n");
    }

    void tracksAndLevelsReadAsAnywhereElse() {
        const TrackTable table =
            TrackTable::load(folder_.write("läufe.csv", "time,x,y\n0,1.5,2\n0.25,3,4.75\n"));
        QVERIFY(table.read(table.suggestedChoices()).samples ==
                (std::vector<TrackSample>{{0, {1.5, 2}}, {0.25, {3, 4.75}}}));

        const std::string map = "<map orientation='orthogonal' width='2' height='2' tilewidth='3' "
                                "tileheight='3'><objectgroup name='walls'>"
                                "<object x='1.5' y='0' width='1.5' height='1.5'/></objectgroup></map>";
        const WallGrid walls = importLevel(folder_.write("höhle.tmx", map)).walls.grid;
        QCOMPARE(walls.cell(), 1.5);
        QVERIFY(walls.isWall(1, 0) && std::ranges::count(walls.cells(), 1) == 1);
    }
};

CHASELAB_SUITE(LocaleTest)

} // namespace chaselab::internal::test

#include "locale_test.moc"
