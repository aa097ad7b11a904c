#include "ui/dialogs/generate_dialog.h"

#include "import/level/level_scenario.h"
#include "params/limits.h"
#include "ui/common/convert.h"
#include "ui/common/typed_box.h"
#include "ui/dialogs/level_dialog.h"
#include "world/generators.h"

#include <QComboBox>
#include <QPushButton>
#include <QSpinBox>

namespace chaselab::internal::ui {

GenerateDialog::GenerateDialog(Scenario present, QWidget* parent)
    : PreviewDialog(tr("Generate a Level"), tr("&Generate"), parent), present_(std::move(present)),
      kind_(addRow("kind", tr("&Kind"), new QComboBox)),
      columns_(addCount("columns", tr("&Width"), 3, limits::wallCells, 61, tr(" cells"))),
      rows_(addCount("rows", tr("&Height"), 3, limits::wallCells, 45, tr(" cells"))),
      cell_(addCount("cell", tr("C&ell size"), 1, 1000, 10, tr(" px"))),
      passage_(addCount("passage", tr("Co&rridors"), 1, 64, 3, tr(" cells wide"))),
      loops_(addCount("loops", tr("&Loops"), 0, 100, 20, tr("%"))),
      seed_(addCount("seed", tr("&Seed"), 0, 999'999'999, 1, {})) {
    kind_->addItems({tr("Maze"), tr("Rooms")});
    connect(kind_, &QComboBox::currentIndexChanged, this, &GenerateDialog::refresh);
    loops_->setSingleStep(10);
    loops_->setToolTip(plainTooltip(tr("At 0 there is just one way between any two places.")));
    QPushButton* another = addRow("another", {}, new QPushButton(tr("Try &Another")));
    another->setAutoDefault(false);
    connect(another, &QPushButton::clicked, seed_, [this] { seed_->setValue(seed_->value() + 1); });
    kind_->setFocus();
    refresh();
}

QSpinBox* GenerateDialog::addCount(const char* name, const QString& label, int least, int most, int value,
                                   const QString& unit) {
    QSpinBox* box = addRow(name, label, new WholeBox);
    box->setRange(least, most);
    box->setValue(value);
    box->setSuffix(unit);
    connect(box, &QSpinBox::valueChanged, this, &GenerateDialog::refresh);
    return box;
}

void GenerateDialog::refresh() {
    preview([this] {
        const LevelRecipe recipe{.kind = static_cast<LevelRecipe::Kind>(kind_->currentIndex()),
                                 .width = columns_->value(),
                                 .height = rows_->value(),
                                 .cell = static_cast<double>(cell_->value()),
                                 .passage = passage_->value(),
                                 .loops = loops_->value() / 100.0,
                                 .seed = static_cast<std::uint32_t>(seed_->value())};
        const LevelWalls walls{generateLevel(recipe), recipe.passage * recipe.cell};
        return Outcome{
            movedIntoLevel(present_, walls),
            {describeWalls(walls.grid),
             tr("Your chasers move in and find their way round. Bodies shrink if they would not fit.")}};
    });
}

} // namespace chaselab::internal::ui
