#include "io/files.h"
#include "tests/core/level_files.h"
#include "tests/support/suite.h"

#include <QStringEncoder>

namespace chaselab::internal::test {

class TextFilesTest : public QObject {
    Q_OBJECT

private slots:
    void aFewLatinLettersAmongNumbersStayWhatTheyAre() {
        for (const QString& name : QStringList{"Wände", "µm", "°", "Château élevé", "niño año", "Sør Ålesund",
                                               "città", "ÉÈ", "Größe"}) {
            for (const QString& text :
                 {"t,x (" + name + "),y\n" + QString("0,1,2\n").repeated(2000), name,
                  QString::fromStdString(tmxMap(2, 1, tmxLayer(name.toStdString(), "1,0")))}) {
                QCOMPARE(decodeText(text.toLatin1().toStdString()), text.toStdString());
            }
        }
    }

    void proseWithOneOtherLetterReadsTheSameInEveryEncoding() {
        const QString text = "# Goes back to the place where it started, and then turns by 90° to the left.";
        for (const auto encoding : {QStringEncoder::Utf8, QStringEncoder::Utf16LE, QStringEncoder::Utf16BE,
                                    QStringEncoder::Utf32LE, QStringEncoder::Latin1}) {
            for (const auto flag : {QStringEncoder::Flag::Default, QStringEncoder::Flag::WriteBom}) {
                const QByteArray bytes = QStringEncoder(encoding, flag)(text);
                QCOMPARE(decodeText(bytes.toStdString()), text.toStdString());
            }
        }
    }

    void otherCodePagesAreKnownByTheirText() {
        QCOMPARE(decodeText("x,\x93Tor\x94,\x80"), "x,“Tor”,€");
        // "The walls of the castle, and the way to them" in Shift JIS.
        const std::string japanese =
            "\x8f\xe9\x82\xcc\x95\xc7\x82\xc6\x82\xbb\x82\xb1\x82\xd6\x82\xcc\x93\xb9";
        QCOMPARE(decodeText(repeated(japanese, 8)), repeated("城の壁とそこへの道", 8));
    }
};

CHASELAB_SUITE(TextFilesTest)

} // namespace chaselab::internal::test

#include "text_files_test.moc"
