#include "ui/states/removal_question.h"

#include "ui/common/convert.h"
#include "ui/document/scenario_document.h"
#include "ui/states/state_editor.h"
#include "ui/states/state_words.h"

#include <QInputDialog>

namespace chaselab::internal::ui {

void askToRemoveState(StateEditor& editor, QWidget* parent) {
    const std::size_t state = editor.stateIndex();
    const std::vector<Reference> references =
        referencesToState(editor.document.scenario(), editor.document.currentGroup(), state);
    if (references.empty()) {
        editor.removeState(std::nullopt);
        return;
    }
    QStringList answers{StateEditor::tr("Remove them too")};
    std::vector<std::optional<std::size_t>> heirs{std::nullopt};
    for (std::size_t other = 0; other < editor.states().size(); ++other) {
        if (other != state) {
            answers << StateEditor::tr("Point them at “%1”").arg(toQt(editor.states()[other].name));
            heirs.emplace_back(other);
        }
    }
    auto* question = new QInputDialog(parent);
    question->setAttribute(Qt::WA_DeleteOnClose);
    question->setWindowTitle(StateEditor::tr("Remove State"));
    question->setLabelText(plainTooltip(StateEditor::tr("These point to “%1”:\n%2")
                                            .arg(toQt(editor.state()->name), referenceLines(references))));
    question->setComboBoxItems(answers);
    question->setOkButtonText(StateEditor::tr("Remove the State"));
    QObject::connect(&editor, &StateEditor::changed, question, &QWidget::close);
    QObject::connect(question, &QInputDialog::textValueSelected, &editor,
                     [&editor, answers, heirs](const QString& answer) {
                         editor.removeState(heirs.at(answers.indexOf(answer)));
                     });
    question->open();
}

} // namespace chaselab::internal::ui
