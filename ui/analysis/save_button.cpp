#include "ui/analysis/save_button.h"

#include "io/files.h"
#include "ui/common/convert.h"
#include "ui/common/widgets.h"
#include "ui/document/file_controller.h"

#include <QBuffer>
#include <QFileDialog>
#include <QMenu>

namespace chaselab::internal::ui {

namespace {

std::string chartPngBytes(const QImage& image) {
    QBuffer buffer;
    image.save(&buffer, "PNG");
    return buffer.data().toStdString();
}

/// Takes the bytes first, since the view may move on while the dialog is open.
void askWhereToSaveResult(QWidget* owner, const QString& folder, const QString& name, const QString& filter,
                          std::string bytes) {
    auto* dialog = new QFileDialog(owner->window(), FileController::tr("Save As"), folder, filter);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(QFileInfo(name).suffix());
    dialog->selectFile(name);
    QObject::connect(dialog, &QFileDialog::fileSelected, owner,
                     [owner, contents = std::move(bytes)](const QString& path) {
                         try {
                             writeFileAtomically(toPath(path), contents);
                         } catch (const std::exception& error) {
                             showError(owner->window(), FileController::tr("The file could not be saved."),
                                       toQt(error.what()));
                         }
                     });
    dialog->open();
}

} // namespace

QPushButton* saveButton(const FileController& files, const QString& stem, std::function<QImage()> picture,
                        std::function<std::string()> table) {
    auto* button = new QPushButton(FileController::tr("Save"));
    button->setAccessibleName(button->text());
    button->setAutoDefault(false);
    auto* menu = new QMenu(button);
    button->setMenu(menu);
    menu->addAction(FileController::tr("As a &Picture (PNG)…"), button,
                    [&files, button, stem, make = std::move(picture)] {
                        askWhereToSaveResult(button, files.folder(), stem + ".png",
                                             FileController::tr("Pictures (*.png)"), chartPngBytes(make()));
                    })
        ->setObjectName("savePng");
    menu->addAction(FileController::tr("As a &Table (CSV)…"), button,
                    [&files, button, stem, make = std::move(table)] {
                        askWhereToSaveResult(button, files.folder(), stem + ".csv",
                                             FileController::tr("Tables (*.csv)"), make());
                    })
        ->setObjectName("saveCsv");
    return button;
}

} // namespace chaselab::internal::ui
