#include "ui/dialogs/track_dialog.h"

#include "import/track/track_scenario.h"
#include "ui/common/convert.h"
#include "ui/common/typed_box.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>

namespace chaselab::internal::ui {

namespace {

/// Each list opens with "none" or "automatic". The values follow in their own order.
template <class Value>
std::optional<Value> choiceAfterNone(const QComboBox* list) {
    return list->currentIndex() > 0 ? std::optional(static_cast<Value>(list->currentIndex() - 1))
                                    : std::nullopt;
}

} // namespace

TrackDialog::TrackDialog(TrackTable table, const QString& fileName, Scenario present, QWidget* parent)
    : PreviewDialog(tr("Import %1").arg(fileName), tr("&Import"), parent), table_(std::move(table)),
      present_(std::move(present)),
      x_(addColumnChoice("x", tr("&X column"), tr("Choose…"), table_.suggestedChoices().x)),
      y_(addColumnChoice("y", tr("&Y column"), tr("Choose…"), table_.suggestedChoices().y)),
      time_(addColumnChoice("time", tr("&Time column"), tr("None"), table_.suggestedChoices().time)),
      unit_(addChoice("unit", tr("Time &unit"),
                      {tr("Automatic"), tr("Seconds"), tr("Milliseconds"), tr("Microseconds"),
                       tr("Nanoseconds"), tr("Minutes"), tr("Frames")})),
      rate_(addRow("rate", tr("&Rate"), new DecimalBox)),
      idColumn_(
          addColumnChoice("idColumn", tr("I&d column"), tr("None"), table_.suggestedChoices().idColumn)),
      id_(addChoice("id", tr("Trac&k"), {})),
      decimal_(
          addChoice("decimal", tr("Decimal &mark"), {tr("Automatic"), tr("Point: 1.5"), tr("Comma: 1,5")})),
      fit_(addRow("fit", {}, new QCheckBox(tr("&Fit it to the world")))),
      flip_(addRow("flip", {}, new QCheckBox(tr("The game's y points u&p")))) {
    rate_->setRange(0.01, 1'000'000);
    rate_->setValue(60);
    rate_->setSuffix(tr(" Hz"));
    rate_->setToolTip(plainTooltip(tr("Samples or frames a second. The file does not say.")));
    fit_->setChecked(true);
    for (const QComboBox* list : {x_, y_, idColumn_}) {
        connect(list, &QComboBox::currentIndexChanged, this, &TrackDialog::listIds);
    }
    for (const QComboBox* list : {time_, unit_, id_, decimal_}) {
        connect(list, &QComboBox::currentIndexChanged, this, &TrackDialog::refresh);
    }
    connect(rate_, &QDoubleSpinBox::valueChanged, this, &TrackDialog::refresh);
    connect(fit_, &QCheckBox::toggled, this, &TrackDialog::refresh);
    connect(flip_, &QCheckBox::toggled, this, &TrackDialog::refresh);
    listIds();
    (table_.needsRate(choices()) ? static_cast<QWidget*>(rate_) : ids_.size() > 1 ? id_ : x_)->setFocus();
}

QComboBox* TrackDialog::addChoice(const char* name, const QString& label, const QStringList& items) {
    QComboBox* list = addRow(name, label, new QComboBox);
    list->addItems(items);
    return list;
}

QComboBox* TrackDialog::addColumnChoice(const char* name, const QString& label, const QString& none,
                                        std::optional<std::size_t> column) {
    QComboBox* list = addChoice(name, label, {none});
    for (const std::string& heading : table_.columnNames()) {
        list->addItem(toQt(heading).simplified());
    }
    list->setCurrentIndex(column ? static_cast<int>(*column) + 1 : 0);
    return list;
}

TrackChoices TrackDialog::choices() const {
    return {.x = choiceAfterNone<std::size_t>(x_),
            .y = choiceAfterNone<std::size_t>(y_),
            .time = choiceAfterNone<std::size_t>(time_),
            .timeUnit = time_->currentIndex() > 0 ? choiceAfterNone<TimeUnit>(unit_) : std::nullopt,
            .idColumn = choiceAfterNone<std::size_t>(idColumn_),
            .id = id_->currentIndex() >= 0 ? std::optional(ids_[id_->currentIndex()].value) : std::nullopt,
            .decimal = choiceAfterNone<DecimalMark>(decimal_)};
}

void TrackDialog::listIds() {
    const QSignalBlocker blocker(id_);
    const std::optional<std::string> chosen = choices().id;
    id_->clear();
    try {
        ids_ = table_.ids(choices());
    } catch (const InputError&) {
        ids_.clear(); // Reading the track says what is wrong.
    }
    for (const TrackId& id : ids_) {
        // Long ids, such as UUIDs, may differ only at the end.
        const QString name = fontMetrics().elidedText(toQt(id.value).simplified(), Qt::ElideMiddle,
                                                      14 * fontMetrics().averageCharWidth());
        id_->addItem(tr("%1 (rows: %2)").arg(name, fixedNumber(static_cast<double>(id.rows), 0)));
        id_->setItemData(id_->count() - 1, plainTooltip(toQt(id.value)), Qt::ToolTipRole);
        if (id.value == chosen) {
            id_->setCurrentIndex(id_->count() - 1);
        }
    }
    showRow(id_, ids_.size() > 1);
    refresh();
}

void TrackDialog::refresh() {
    showRow(unit_, time_->currentIndex() > 0);
    showRow(rate_, table_.needsRate(choices()));
    preview([this] { return readTrack(); });
}

PreviewDialog::Outcome TrackDialog::readTrack() {
    TrackChoices chosen = choices();
    if (table_.needsRate(chosen)) {
        chosen.rate = rate_->value();
    }
    Track track = table_.read(chosen);
    QStringList remarks{tr("%1 samples over %2 s.")
                            .arg(fixedNumber(static_cast<double>(track.samples.size()), 0),
                                 fixedNumber(track.samples.back().time, 2))};
    if (chosen.rate) {
        remarks << tr("The file has no times, so check the rate.");
    }
    for (const std::string& note : track.notes) {
        remarks << toQt(note);
    }
    if (flip_->isChecked()) {
        track.samples = flippedVertically(std::move(track.samples));
    }
    if (fit_->isChecked()) {
        track.samples = fittedToWorld(std::move(track.samples), present_.world.size);
    }
    const auto [least, most] = boundsOf(track.samples);
    if (std::min(least.x, least.y) < 0 || most.x > present_.world.size.x || most.y > present_.world.size.y) {
        remarks << tr("The track leaves the world.");
    }
    return {withTrack(present_, std::move(track.samples)), remarks};
}

} // namespace chaselab::internal::ui
