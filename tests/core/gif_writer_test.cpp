#include "output/gif_writer.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

namespace chaselab::internal::test {

class GifWriterTest : public QObject {
    Q_OBJECT

private slots:
    void theTransparentIndexIsInsideTheColourTable() {
        for (const std::uint32_t colours : {2, 4, 16, 127, 128, 129, 255}) {
            const ScratchFolder folder;
            Picture picture{16, 16};
            for (std::uint32_t i = 0; i < 256; ++i) {
                const std::uint32_t colour = i % colours;
                picture.pixels.push_back(0xff000000U | (colour / 16) << 20U | (colour % 16) << 12U);
            }
            GifWriter gif(folder.path("a.gif"), 16, 16, 25);
            gif.add(picture);
            std::swap(picture.pixels[0], picture.pixels[1]);
            gif.add(picture);
            gif.commit();

            // The last frame's control block, and after it the flags of its image descriptor.
            const std::string bytes = folder.read("a.gif");
            const std::size_t control = bytes.rfind("\x21\xf9\x04");
            QCOMPARE(bytes.at(control + 8), ',');
            const unsigned tableSize = 2U << (static_cast<unsigned char>(bytes.at(control + 17)) & 7U);
            QVERIFY(static_cast<unsigned char>(bytes.at(control + 6)) < tableSize);
        }
    }
};

CHASELAB_SUITE(GifWriterTest)

} // namespace chaselab::internal::test

#include "gif_writer_test.moc"
