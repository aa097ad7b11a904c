#include "import/track/track_scenario.h"
#include "import/track/track_table.h"
#include "params/limits.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "text/numbers.h"

#include <QStringEncoder>

#include <rapidcheck.h>

namespace chaselab::internal::test {

class TrackTableTest : public QObject {
    Q_OBJECT

    using Samples = std::vector<TrackSample>;
    using About = TrackQuestion::About;

    static Track read(const std::string& text, std::optional<double> rate = {}) {
        const TrackTable table(text, "log.csv");
        TrackChoices choices = table.suggestedChoices();
        choices.rate = rate;
        return table.read(choices);
    }

    static std::optional<About> questionOf(const TrackTable& table, const TrackChoices& choices) {
        try {
            table.read(choices);
        } catch (const TrackQuestion& question) {
            return question.about();
        }
        return std::nullopt;
    }

    static Samples clean() { return {{0, {1.5, -2}}, {0.5, {1234.25, 4}}, {2, {5, 6}}}; }

private slots:
    void ordinaryFilesReadLikeACleanOne_data() {
        QTest::addColumn<QByteArray>("bytes");
        const auto add = [](const char* name, const QByteArray& bytes) { QTest::newRow(name) << bytes; };
        const QByteArray rows = "0,1.5,-2\n0.5,1234.25,4\n2,5,6\n";
        const QByteArray plain = "time,x,y\n" + rows;
        add("plain", plain);
        add("no last newline", plain.trimmed());
        add("BOM and CRLF", "\xef\xbb\xbf" + QByteArray(plain).replace("\n", "\r\n"));
        add("CR", QByteArray(plain).replace("\n", "\r"));
        add("UTF-16",
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(QString(plain)));
        add("UTF-16 big-endian", QStringEncoder(QStringEncoder::Utf16BE)(QString(plain)));
        for (const char* separator : {";", "\t", "|", "   ", ", ", " ; "}) {
            const QByteArray separated = QByteArray(plain).replace(",", separator);
            QTest::addRow("separator '%s'", separator) << separated;
            if (separator[0] != ',') {
                QTest::addRow("decimal commas with '%s'", separator)
                    << QByteArray(separated).replace(".", ",");
            }
        }
        add("quoted commas", "\"time\",\"x\",\"y\"\n0,\"1,5\",-2\n\"0,5\",\"1.234,25\",4\n2,5,6\n");
        add("full width", "t,x,y\n０,１．５,－２\n０.５,１２３４.２５,４\n２,５,６\n");
        add("thousands", "t\tx\ty\n0\t1.5\t\u22122\n0.5\t1,234.25\t+4\n2\t5e0\t6.\n");
        add("titles", "sep=,\nThe x, y of run 3\nfps,60,width,800\n,,\n" + plain);
        add("blank lines", "\n\n" + QByteArray(plain).replace("\n", "\n\n,,\n \n"));
        add("trailing separators", QByteArray(plain).replace("\n", ",\n"));
        add("comments", "# a log\n# t x y\n0 1.5 -2\n# 1 9 9\n0.5 1234.25 4\n// done\n2 5 6\n");
        add("units and a second header", "time,x,y\ns,px,px\n0,1.5,-2\ntime,x,y\n0.5,1234.25,4\n2,5,6\n");
        add("names with #", "tag,t,x,y\n#a,0,1.5,-2\n#note\n#b,0.5,1234.25,4\n#c,2,5,6\n");
        add("footer", plain + "End of log\n");
        add("cut short", plain + "2.5,7");
        add("newest first", "t,x,y\n2,5,6\n0.5,1234.25,4\n0,1.5,-2\n");
        add("repeated row", plain + "2,5,6\n");
        add("lost for a while", "t,x,y\n0,1.5,-2\n0.2,NaN,NaN\n0.3,,\n0.5,1234.25,4\n2,5,6\n");
        add("late start", "t,x,y\n2286.1,1.5,-2\n2286.6,1234.25,4\n2288.1,5,6\n");
        add("milliseconds", "time (ms),x,y\n100,1.5,-2\n600,1234.25,4\n2100,5,6\n");
        add("since 1970", "ts,x,y\n1715954490000,1.5,-2\n1715954490500,1234.25,4\n1715954492000,5,6\n");
        add("clock", "time,x,y\n13:59:59,1.5,-2\n13:59:59.5,1234.25,4\n14:00:01,5,6\n");
        add("dates", "time,x,y\n2024-02-29T23:59:59Z,1.5,-2\n2024-02-29 23:59:59.5,1234.25,4\n"
                     "2024-03-01T02:00:01+02:00,5,6\n");
        add("row numbers",
            "id,y,note,x,t\n1,-2,\"a,\n\"\"b\"\"\",1.5,0\n2,4,5\" gun,1234.25,0.5\n3,6,,5,2\n");
        add("decoys", "frame,deltaTime,gameTime,velX,velY,playerX,playerY\n"
                      "1,1,0,9,9,1.5,-2\n2,1,0.5,9,9,1234.25,4\n3,1,2,9,9,5,6\n");
        for (const char* header :
             {"TIMESTAMP,X,Y", "Time (s),X (px),Y (px)", "elapsed,pos_x,pos_y", "t,px,py",
              "seconds,position.x,position.y", "T,XPos,YPos", "t,POSX,POSY", "t,p1_cam1_X,p1_cam1_Y"}) {
            add(header, header + ("\n" + rows));
        }
    }

    void ordinaryFilesReadLikeACleanOne() {
        QFETCH(QByteArray, bytes);
        const ScratchFolder folder;
        const TrackTable table = TrackTable::load(folder.write("spår.csv", bytes.toStdString()));
        QVERIFY(table.read(table.suggestedChoices()).samples == clean());
    }

    void faultsNameTheLineAndTheCause_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("message");
        const auto add = [](const char* text, const char* message) {
            QTest::newRow(message) << text << message;
        };
        add(" \n", "the file is empty");
        add("Dear diary\n", "no table of positions");
        add("t,x,y\n", "no row holds a position");
        add("t,x,y\n0,1,2\n\n1,abc,2\n", "line 4, column \"x\": \"abc\" is not a number");
        add("t,x,y\r\n0,1,2\r\n1,inf,2\r\n", "line 3, column \"x\": \"inf\" is not a number");
        add("t,x,y\n0,1,2\n1,2\n2,3,4\n", "line 3, column \"y\": the value is missing");
        add("t,x,y\n0,1,2\n0,5,1,5,2\n", "line 3: 5 fields, but the table has 3 columns");
        add("t;x;y\n0;1,5;2\n1;2.5;2\n", "line 3, column \"x\": \"2.5\" is not a number where the decimal");
        add("t\tx\ty\n0\t1,234\t2\n", "line 2, column \"x\": the comma in \"1,234\" could mark");
        add("t,x,y\n0,1,2\n2,1,2\n1,1,2\n", "line 4: the time is earlier than on line 3");
        add("t,x,y\n#DIV/0!,1,2\n1,3,4\n", "line 2, column \"t\": \"#DIV/0!\" is not a number");
        add("t,x,y\n0,one,two\n1,3,4\n", "line 2, column \"x\": \"one\" is not a number");
        add("t,x,y\n0,1,2\n0,3,4\n", "line 3: the same time as on line 2");
        add("t,x,y\n0,1,2\n1e300,3,4\n", "line 3: the time is more than the limit");
        add("t,x,y\n01/02/2024 10:00:00,1,2\n",
            "line 2, column \"t\": \"01/02/2024 10:00:00\" is not a time");
        add("t,hero_x,hero_y,foe_x,foe_y\n0,1,2,3,4\n",
            "cannot tell which column is x; choose one of \"hero_x\", \"foe_x\"");
        add("0,1,2\n1,3,4\n", "cannot tell which column is x; choose one of \"column 1\"");
    }

    void faultsNameTheLineAndTheCause() {
        QFETCH(QString, text);
        QFETCH(QString, message);
        VERIFY_CONTAINS(inputErrorOf([&] { read(text.toStdString()); }), "log.csv: " + message.toStdString());
    }

    void severalIdsAreOfferedAsAChoice() {
        const TrackTable table("id,t,TrackId,x,y\n1,5,hero,1,2\n2,5,foe,3,4\n3,6,foe,5,6\nEnd\n", "log.csv");
        TrackChoices choices = table.suggestedChoices();
        const std::vector<TrackId> ids = table.ids(choices);
        QCOMPARE(ids.size(), 2U);
        QVERIFY(ids[0].value == "hero" && ids[0].rows == 1 && ids[1].value == "foe" && ids[1].rows == 2);
        QVERIFY(questionOf(table, choices) == About::Id);
        choices.id = "ghost";
        QVERIFY(questionOf(table, choices) == About::Id);
        choices.id = "foe";
        QVERIFY(table.read(choices).samples == (Samples{{0, {3, 4}}, {1, {5, 6}}}));
    }

    void aRateIsAskedForWhereThereIsNoTime() {
        for (const char* text : {"x,y\n1,2\n\nNaN,NaN\n3,4\n", "frame,x,y\n7,1,2\n9,3,4\n"}) {
            const TrackTable table(text, "log.csv");
            TrackChoices choices = table.suggestedChoices();
            QVERIFY(table.needsRate(choices));
            QVERIFY(questionOf(table, choices) == About::Rate);
            choices.rate = 0;
            QVERIFY(questionOf(table, choices) == About::Rate);
            QVERIFY(read(text, 8).samples == (Samples{{0, {1, 2}}, {0.25, {3, 4}}}));
        }
        QVERIFY(read("1 2\n3 4\n", 2).samples == (Samples{{0, {1, 2}}, {0.5, {3, 4}}}));
    }

    void choicesSettleWhatIsAmbiguous() {
        const TrackTable table("when\tEast\tNorth\n0\t1,234\t2\n500\t3\t4\n", "log.csv");
        TrackChoices choices = table.suggestedChoices();
        QVERIFY(questionOf(table, choices) == About::Columns);
        choices = {.x = table.columnCalled("east"),
                   .y = table.columnCalled("3"),
                   .time = 0,
                   .timeUnit = TimeUnit::Milliseconds};
        QVERIFY(questionOf(table, choices) == About::Decimal);
        choices.decimal = DecimalMark::Point;
        QVERIFY(table.read(choices).samples == (Samples{{0, {1234, 2}}, {0.5, {3, 4}}}));
        choices.decimal = DecimalMark::Comma;
        QCOMPARE(table.read(choices).samples[0].position.x, 1.234);
        VERIFY_CONTAINS(inputErrorOf([&] { table.columnCalled("Nort"); }), "did you mean \"North\"");
    }

    void whatWasAssumedOrLeftOutIsTold() {
        QVERIFY(read("```\nt,x,y\ns,-,\n0,1,2\n1,3,4\n```\n").notes.empty());
        VERIFY_CONTAINS(read("t,x,y\n0,1,2\n1,,\n2,,\n3,3,4\n").notes.at(0),
                        "2 rows with no position, the first on line 3");
        VERIFY_CONTAINS(read("t,x,y\n0,1,2\n1,3").notes.at(0), "line 3, the last");
        VERIFY_CONTAINS(read("t,x,y\n0,1,2\n16,3,4\n33,5,6\n").notes.at(0), "as seconds");
        VERIFY_CONTAINS(read("t,x,y\n0,1,2\n", 60).notes.at(0), "rate is not used");
    }

    void limitsAreNamed() {
        std::string text = "x,y\n";
        for (std::size_t i = 0; i <= limits::trackSamples; ++i) {
            text += "1,2\n";
        }
        VERIFY_CONTAINS(inputErrorOf([&] { read(text, 60); }), "limit of 500,000 samples");
        VERIFY_CONTAINS(inputErrorOf([] { read("x,y" + std::string(5000, ',') + "z\n"); }),
                        "limit of 4,096 columns");
    }

    void clocksAndPrintedVectorsAreReadRightly() {
        for (const auto& [name, seconds] : {std::pair("iso-minutes", 120.0), std::pair("dotnet-ticks", 1.0),
                                            std::pair("midnight", 2.0), std::pair("godot-vector-xy", 1.0)}) {
            const TrackTable table =
                TrackTable::load(CHASELAB_SOURCE_DIR "/tests/data/imports/" + std::string(name) + ".csv");
            const Samples samples = table.read(table.suggestedChoices()).samples;
            QCOMPARE(samples.size(), 3U);
            QCOMPARE(samples.back().time, seconds);
        }
        QCOMPARE(read("t,x,y\n00:00:01,1,1\n00:00:00,2,2\n23:59:58,3,3\n").samples.back().time, 3.0);
        for (const char* text : {"t,pos\n0,(1.5, -2)\n0.5,(1234.25, 4)\n2,(5, 6)\n",
                                 "t;pos\n0;Vector2(1.5, -2)\n0.5;Vector2(1234.25, 4)\n2;Vector2(5, 6)\n",
                                 "t,pos\n0,\"(1.5, -2, 0)\"\n0.5,\"(1234.25, 4, 0)\"\n2,\"(5, 6, 0)\"\n"}) {
            QVERIFY2(read(text).samples == clean(), text);
        }
    }

    void aWholeIdMatchesWithOrWithoutDecimals() {
        const TrackTable table = TrackTable::load(CHASELAB_SOURCE_DIR "/tests/data/imports/float-ids.txt");
        const TrackChoices choices{.x = 2, .y = 3, .time = 0, .idColumn = 1, .id = "2"};
        QVERIFY(table.read(choices).samples == (Samples{{0, {5, 5}}, {10, {6, 5}}}));
    }

    void aLongQuotedFieldIsOneField() {
        const std::string remark = '"' + repeated("a, b\nc ", 1000) + '"';
        QVERIFY(read("t,note,x,y\n0,,1.5,-2\n0.5," + remark + ",1234.25,4\n2,,5,6\n").samples == clean());
    }

    void oneIdTooManyNamesTheLimit() {
        std::string text = "t,id,x,y\n";
        for (std::size_t id = 0; id <= limits::trackIds; ++id) {
            text += "0," + std::to_string(id) + ",1,1\n";
        }
        VERIFY_CONTAINS(inputErrorOf([&] { read(text); }), "limit of 100,000");
    }

    void anyNumbersReadBackExactly() {
        QVERIFY(rc::check([] {
            const bool commas = *rc::gen::arbitrary<bool>();
            Samples samples(*rc::gen::inRange(2, 20));
            std::string text = "t;x;y\n";
            for (std::size_t i = 0; i < samples.size(); ++i) {
                samples[i] = {i / 60.0,
                              {*rc::gen::arbitrary<int>() / 8.0, *rc::gen::arbitrary<int>() / 1000.0}};
                text += formatNumber(samples[i].time) + ";" + formatNumber(samples[i].position.x) + ";" +
                        formatNumber(samples[i].position.y) + "\n";
            }
            std::ranges::replace(text, '.', commas ? ',' : '.');
            RC_ASSERT(read(text).samples == samples);
        }));
    }

    void fittingKeepsTheShapeAndCentresIt() {
        const Samples wide{{0, {-10, 5}}, {1, {10, 10}}};
        QVERIFY(fittedToWorld(wide, {400, 300}) == (Samples{{0, {20, 105}}, {1, {380, 195}}}));
        QVERIFY(fittedToWorld({{0, {7, 7}}}, {400, 300}) == (Samples{{0, {200, 150}}}));
        QVERIFY(flippedVertically(wide) == (Samples{{0, {-10, 10}}, {1, {10, 5}}}));
    }

    void theScenarioFollowsTheTrack() {
        const Scenario kept = scenarioForTrack(clean(), std::nullopt);
        QVERIFY(kept.target.motion.kind == MotionKind::Track && kept.target.motion.samples == clean());
        QVERIFY(kept.target.position == clean()[0].position);
        QVERIFY(kept.world.size == (Point{1255, 400}));

        const Samples far{{0, {0, 0}}, {1, {0, -2e5}}};
        VERIFY_CONTAINS(inputErrorOf([&] { scenarioForTrack(far, std::nullopt); }), "limit of 100,000");
        QVERIFY(scenarioForTrack(far, Point{200, 100}).target.position == (Point{100, 95}));
    }
};

CHASELAB_SUITE(TrackTableTest)

} // namespace chaselab::internal::test

#include "track_table_test.moc"
