#include "import/foreign_text.h"
#include "tests/core/level_files.h"
#include "tests/support/suite.h"

namespace chaselab::internal::test {

class ForeignTextTest : public QObject {
    Q_OBJECT

private slots:
    void aFewLatinLettersAmongNumbersStayWhatTheyAre() {
        for (const QString& name : QStringList{"Wände", "µm", "°", "Château élevé", "niño año", "Sør Ålesund",
                                               "città", "ÉÈ", "Größe"}) {
            for (const QString& text :
                 {"t,x (" + name + "),y\n" + QString("0,1,2\n").repeated(2000), name,
                  QString::fromStdString(tmxMap(2, 1, tmxLayer(name.toStdString(), "1,0")))}) {
                QCOMPARE(decodeForeignText(text.toLatin1().toStdString()), text.toStdString());
            }
        }
    }

    void otherCodePagesAreKnownByTheirText() {
#ifdef Q_OS_WIN
        QSKIP("There is no ICU here.");
#endif
        QCOMPARE(decodeForeignText("x,\x93Tor\x94,\x80"), "x,“Tor”,€");
        // "The walls of the castle, and the way to them" in Shift JIS.
        const std::string japanese =
            "\x8f\xe9\x82\xcc\x95\xc7\x82\xc6\x82\xbb\x82\xb1\x82\xd6\x82\xcc\x93\xb9";
        QCOMPARE(decodeForeignText(repeated(japanese, 8)), repeated("城の壁とそこへの道", 8));
    }
};

CHASELAB_SUITE(ForeignTextTest)

} // namespace chaselab::internal::test

#include "foreign_text_test.moc"
