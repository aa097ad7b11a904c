#include "tests/core/level_files.h"
#include "tests/support/suite.h"

namespace chaselab::internal::test {

class MemoryCapTest : public QObject {
    Q_OBJECT

    static std::string ldtkLevel(const std::string& layers) {
        return doubleQuoted("{'levels':[{'identifier':'L','layerInstances':[").append(layers).append("]}]}");
    }

    static std::string intGrid(int width, int height) {
        return doubleQuoted("{'__identifier':'walls','__type':'IntGrid','__gridSize':8,'__cWid':")
            .append(std::to_string(width))
            .append(R"(,"__cHei":)")
            .append(std::to_string(height))
            .append(R"(,"intGridCsv":[)")
            .append(repeated("1", width * height, ","))
            .append("]}");
    }

    /// With 128 MiB of address space.
    ProgramResult capped(const QString& command, const std::string& text) const {
        folder_.write("input", text);
        const QStringList shell{"-c", R"(ulimit -v 131072 && exec "$@")", "sh",
                                CHASELAB_BIN_DIR "/chaselab-cli"};
        return runProgram("/bin/sh", shell + command.split(' ') + QStringList(folder_.qtPath("input")));
    }

    void verifyRefused(const QString& command, const std::string& text, const std::string& cause) const {
        const ProgramResult result = capped(command, text);
        VERIFY_CONTAINS(result.errors.toStdString(), cause);
        VERIFY_CONTAINS(result.errors.toStdString(), "input: ");
        QCOMPARE(result.status, 2);
    }

    ScratchFolder folder_;

private slots:
    void initTestCase() {
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
        QSKIP("A sanitizer cannot start under a cap on address space.");
#endif
    }

    void aLargeLevelFits() {
        const ProgramResult result = capped("level", ldtkLevel(intGrid(2048, 2048)));
        VERIFY_CONTAINS(result.output.toStdString(), "2048 x 2048");
        QCOMPARE(result.status, 0);
    }

    void aLimitIsNamedBeforeMemoryRunsOut() {
        const std::string empties = repeated("{}", 3'000'000, ",");
        verifyRefused("level", ldtkLevel(intGrid(4097, 1000)),
                      "layer \"walls\": 4097 x 1000 wall cells are past the limit");
        verifyRefused("level", ldtkLevel(empties), "limit of 1,000");
        verifyRefused("level", ldtkLevel(R"({"gridTiles":[)" + empties + "]}"), "limit of 1,000,000");
        verifyRefused("level", R"({"layers":[)" + empties + "]}", "limit of 10,000");
        verifyRefused("level", R"({"layers":[{"objects":[)" + empties + "]}]}", "limit of 1,000,000");
        const std::string points = repeated("1,1", 1'000'001, " ");
        verifyRefused("level",
                      tmxMap(1, 1,
                             std::string("<objectgroup><object><polygon points='")
                                 .append(points)
                                 .append("'/></object></objectgroup>")),
                      "limit of 1,000,000");
    }

    void runningOutIsAnErrorAndNotAnAbort() {
        const std::string junk =
            R"({"junk":[)" +
            repeated(std::string("[").append(repeated("[1]", 1'000'000, ",")).append("]"), 4, ",") + "]}";
        verifyRefused("level", junk, "there is not enough memory");
        verifyRefused("run --seconds 1", junk, "there is not enough memory");
    }
};

CHASELAB_SUITE(MemoryCapTest)

} // namespace chaselab::internal::test

#include "memory_cap_test.moc"
