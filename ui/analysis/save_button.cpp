#include "ui/analysis/save_button.h"

#include "ui/document/file_controller.h"
#include "ui/screenshot.h"

#include <QMenu>

namespace chaselab::internal::ui {

QPushButton* saveButton(const FileController& files, const QString& stem, std::function<QImage()> picture,
                        std::function<std::string()> table) {
    auto* button = new QPushButton(FileController::tr("Save"));
    button->setAccessibleName(button->text());
    button->setAutoDefault(false);
    auto* menu = new QMenu(button);
    button->setMenu(menu);
    menu->addAction(FileController::tr("As a &Picture (PNG)…"), button,
                    [&files, stem, make = std::move(picture)] {
                        files.offerToSave(FileController::tr("Save a Picture"),
                                          FileController::tr("PNG pictures (*.png)"), stem, "png",
                                          pngBytes(make()));
                    })
        ->setObjectName("savePng");
    menu->addAction(FileController::tr("As a &Table (CSV)…"), button,
                    [&files, stem, make = std::move(table)] {
                        files.offerToSave(FileController::tr("Save a Table"),
                                          FileController::tr("Tables (*.csv)"), stem, "csv", make());
                    })
        ->setObjectName("saveCsv");
    return button;
}

} // namespace chaselab::internal::ui
