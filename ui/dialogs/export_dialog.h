#pragma once

#include "export/export.h"

#include <QDialog>

#include <memory>

class QComboBox;
class QLabel;
class QListWidget;
class QPlainTextEdit;

namespace chaselab::internal::ui {

/// Shows the files of an export, to copy or to save.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    /// `source` is the scenario's file, or empty.
    ExportDialog(std::shared_ptr<const Scenario> scenario, const QString& source, std::size_t group,
                 QWidget* parent);

private:
    void layOut();
    Export exportFor(const QString& folder) const;
    void regenerate();
    void showFile();
    void copyFile();
    void chooseFolder();
    void saveTo(const QString& folder);

    std::shared_ptr<const Scenario> scenario_;
    QString source_;
    Export exported_; ///< No files if the group cannot be exported.
    QComboBox* group_;
    QComboBox* language_;
    QListWidget* files_;
    QPlainTextEdit* preview_;
    QLabel* notes_;
    QLabel* status_;
    QPushButton* copy_;
    QPushButton* save_;
};

} // namespace chaselab::internal::ui
