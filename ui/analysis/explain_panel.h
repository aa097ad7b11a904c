#pragma once

#include "analysis/findings.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QScrollArea;

namespace chaselab::internal::ui {

class FindingsFeed;
class ScenarioDocument;
struct Scene;

/// A card for each finding, with its moment and its fix.
class ExplainPanel : public QWidget {
    Q_OBJECT

public:
    ExplainPanel(FindingsFeed& feed, const ScenarioDocument& document);

    /// As the next step, once nothing is wrong.
    void offerCatchMap(QAction* toggle);

    /// Marks the places of the chosen finding, or else of all that players could exploit.
    void paintEvidence(const Scene& scene) const;

    QSize sizeHint() const override { return {270, 300}; }
    QSize minimumSizeHint() const override { return {230, 120}; }

private:
    void follow();
    QWidget* makeCard(std::size_t index);

    FindingsFeed& feed_;
    const ScenarioDocument& document_;
    QAction* catchMap_ = nullptr;
    QLabel* status_;
    QPushButton* again_;
    QPushButton* showMap_;
    QScrollArea* scroller_;
};

/// "“blue” circles the target: ..."
QString findingSentence(const Finding& finding, const Scenario& scenario);

} // namespace chaselab::internal::ui
