// Paths recorded from release 1.0.0, so that no change to the engine alters a saved scenario unseen. Each
// line of a file in tests/data/pins holds a scenario, and where its target and chasers are after 1, 2 and 3
// s.
//
// A pin changes only where a fault is corrected. CHASELAB_UPDATE_PINS=1 records those that fail again, and
// the commit says which fault moved each.
//
// tests/data/hashes.jsonl holds literal hashes, which every platform and runtime must give. They cover all
// that the engine keeps, so they are renewed in the same way whenever that changes.
#include "io/files.h"
#include "sim/state_digest.h"
#include "tests/support/suite.h"

#include <chaselab/chaselab.h>

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace chaselab::internal::test {

class PinnedPathsTest : public QObject {
    Q_OBJECT

    static QJsonArray placesOf(const QJsonObject& pin) {
        Simulation simulation(
            parseScenario(QJsonDocument(pin["scenario"].toObject()).toJson().toStdString()));
        QJsonArray seconds;
        while (seconds.size() < 3) {
            for (int tick = 0; tick < simulation.scenario().tickRate; ++tick) {
                simulation.step();
            }
            QJsonArray places{simulation.target().x, simulation.target().y};
            for (std::size_t group = 0; group < simulation.scenario().groups.size(); ++group) {
                const ChaserView chasers = simulation.chasers(group);
                for (std::size_t i = 0; i < chasers.size(); ++i) {
                    if (chasers.status[i] != ChaserStatus::Expired) {
                        places << chasers.x[i] << chasers.y[i];
                    }
                }
            }
            seconds << places;
        }
        return seconds;
    }

    static double furthestOff(const QJsonArray& actual, const QJsonArray& pinned) {
        double furthest = 0;
        for (qsizetype second = 0; second < actual.size(); ++second) {
            const QJsonArray is = actual[second].toArray();
            const QJsonArray was = pinned[second].toArray();
            if (is.size() != was.size()) {
                return std::numeric_limits<double>::infinity();
            }
            for (qsizetype i = 0; i < is.size(); i += 2) {
                const double off = std::hypot(is[i].toDouble() - was[i].toDouble(),
                                              is[i + 1].toDouble() - was[i + 1].toDouble());
                furthest = off <= furthest ? furthest : off;
            }
        }
        return furthest;
    }

    static QJsonArray toThousandths(const QJsonArray& values) {
        QJsonArray rounded;
        for (const QJsonValue value : values) {
            rounded << (value.isArray() ? QJsonValue(toThousandths(value.toArray()))
                                        : std::round(value.toDouble() * 1000) / 1000);
        }
        return rounded;
    }

private slots:
    void hashesAreAsPinned() {
        const std::string path = CHASELAB_SOURCE_DIR "/tests/data/hashes.jsonl";
        QStringList changed;
        QByteArray recorded;
        for (const QByteArray& line : QByteArray::fromStdString(readTextFile(path)).trimmed().split('\n')) {
            QJsonObject pin = QJsonDocument::fromJson(line).object();
            Simulation simulation(
                parseScenario(QJsonDocument(pin["scenario"].toObject()).toJson().toStdString()));
            while (simulation.tick() < pin["ticks"].toInt()) {
                simulation.step();
            }
            if (const QString hash = QString::fromStdString(formatHash(simulation.hash()));
                pin["hash"].toString() != hash) {
                changed << pin["name"].toString();
                pin["hash"] = hash;
            }
            recorded += QJsonDocument(pin).toJson(QJsonDocument::Compact) + '\n';
        }
        if (qEnvironmentVariableIsSet("CHASELAB_UPDATE_PINS")) {
            writeFileAtomically(path, recorded.toStdString());
        }
        QVERIFY2(changed.empty(), qPrintable("Changed: " + changed.join(", ")));
    }

    void pathsAreAsReleased_data() {
        QTest::addColumn<QString>("path");
        const QFileInfoList files = QDir(CHASELAB_SOURCE_DIR "/tests/data/pins").entryInfoList(QDir::Files);
        QVERIFY(!files.empty());
        for (const QFileInfo& file : files) {
            QTest::newRow(qPrintable(file.baseName())) << file.filePath();
        }
    }

    void pathsAreAsReleased() {
        QFETCH(QString, path);
        const double tolerance = path.endsWith("whole-numbers.jsonl") ? 0 : 0.05; // px
        QStringList moved;
        QByteArray recorded;
        for (QByteArray line :
             QByteArray::fromStdString(readTextFile(path.toStdString())).trimmed().split('\n')) {
            QJsonObject pin = QJsonDocument::fromJson(line).object();
            const QJsonArray places = placesOf(pin);
            if (const double off = furthestOff(places, pin["places"].toArray()); !(off <= tolerance)) {
                moved << QStringLiteral("%1 by %2 px").arg(pin["name"].toString()).arg(off);
                pin["places"] = toThousandths(places);
                line = QJsonDocument(pin).toJson(QJsonDocument::Compact);
            }
            recorded += line + '\n';
        }
        if (qEnvironmentVariableIsSet("CHASELAB_UPDATE_PINS")) {
            writeFileAtomically(path.toStdString(), recorded.toStdString());
        }
        QVERIFY2(moved.empty(), qPrintable("Moved: " + moved.join(", ")));
    }
};

CHASELAB_SUITE(PinnedPathsTest)

} // namespace chaselab::internal::test

#include "pinned_paths_test.moc"
