#pragma once

#include <QImage>
#include <QPushButton>

#include <functional>

namespace chaselab::internal::ui {

class FileController;

/// A "Save" button that offers a picture or a table. Its actions are named "savePng" and "saveCsv".
/// `stem` is the file name to suggest.
QPushButton* saveButton(const FileController& files, const QString& stem, std::function<QImage()> picture,
                        std::function<std::string()> table);

} // namespace chaselab::internal::ui
