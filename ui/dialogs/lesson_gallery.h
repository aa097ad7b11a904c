#pragma once

#include "run/runner.h"
#include "ui/common/inbox.h"

#include <QDialog>

class QListWidget;

namespace chaselab::internal::ui {

class Canvas;

/// The bundled templates and then the lessons, in the order of their files' names.
std::vector<Scenario> bundledLessons();

/// Offers scenarios by kind of game, each with a picture of its first seconds as `canvas` would paint them.
class LessonGallery : public QDialog {
    Q_OBJECT

public:
    /// What Enter and a double click do.
    enum class Purpose { Open, Add };

    LessonGallery(std::vector<Scenario> lessons, const Canvas& canvas, QWidget* parent,
                  Purpose purpose = Purpose::Open);

signals:
    void chosen(const chaselab::Scenario& lesson);
    void enemyChosen(const chaselab::Scenario& source);

private:
    void showKind(int kind);
    void startPreview();
    void finishPreview();

    std::vector<Scenario> lessons_;
    const Canvas& canvas_;
    QListWidget* list_;
    Purpose purpose_;
    std::vector<int> unpictured_; ///< Rows.
    int previewed_ = 0;
    Inbox inbox_;
    std::unique_ptr<Runner> previewer_; ///< Runs one lesson at a time, off the window's thread.
};

} // namespace chaselab::internal::ui
