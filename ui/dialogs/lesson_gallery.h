#pragma once

#include "run/runner.h"
#include "ui/common/inbox.h"

#include <QDialog>

class QListWidget;

namespace chaselab::internal::ui {

class Canvas;

/// The bundled lessons or templates, in the order of their files' names.
std::vector<Scenario> bundledLessons(const QString& folder = "lessons");

/// Offers lessons, each with a picture of its first seconds as `canvas` would paint them.
class LessonGallery : public QDialog {
    Q_OBJECT

public:
    LessonGallery(std::vector<Scenario> lessons, const Canvas& canvas, QWidget* parent);

signals:
    void chosen(const chaselab::Scenario& lesson);

private:
    void startPreview();
    void finishPreview();

    std::vector<Scenario> lessons_;
    const Canvas& canvas_;
    QListWidget* list_;
    int previewed_ = 0;
    Inbox inbox_;
    std::unique_ptr<Runner> previewer_; ///< Runs one lesson at a time, off the window's thread.
};

} // namespace chaselab::internal::ui
