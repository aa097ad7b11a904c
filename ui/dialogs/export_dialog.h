#pragma once

#include "export/export.h"

#include <QDialog>

#include <memory>

class QComboBox;
class QLabel;
class QPlainTextEdit;
class QTabBar;

namespace chaselab::internal::ui {

/// Shows a group as source code, to copy or to save.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    ExportDialog(std::shared_ptr<const Scenario> scenario, std::size_t group, QWidget* parent);

private:
    void layOut();
    void regenerate();
    void showFile();
    void copyFile();
    void chooseFolder();
    void saveTo(const QString& folder);

    std::shared_ptr<const Scenario> scenario_;
    Export exported_; ///< No files if the group cannot be exported.
    QComboBox* group_;
    QComboBox* language_;
    QTabBar* files_;
    QPlainTextEdit* preview_;
    QLabel* notes_;
    QLabel* status_;
    QPushButton* copy_;
    QPushButton* save_;
};

} // namespace chaselab::internal::ui
