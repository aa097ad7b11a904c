#include "ui/panels/setting_search.h"

#include "scenario/fields.h"
#include "ui/common/convert.h"
#include "ui/common/widgets.h"
#include "ui/panels/parameter_form.h"
#include "ui/panels/side_panel.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QKeyEvent>
#include <QStandardItemModel>

namespace chaselab::internal::ui {

namespace {

constexpr int matchPageRole = Qt::UserRole;
constexpr int matchPathRole = Qt::UserRole + 1;
constexpr int matchRankRole = Qt::UserRole + 2;

/// Lower is better: the label starts with it, the label, key and page have its words, or only the help has.
std::optional<int> rankOfMatch(const ParamSpec& spec, const QString& page, const QString& sought) {
    const auto hasAllWords = [&sought](const QString& text) {
        return std::ranges::all_of(
            sought.split(' '), [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
    };
    const QString name = translated(spec.label) + ' ' + toQt(spec.key);
    QString all = name + ' ' + translated(spec.help) + ' ' + titleOf(topicOf(spec));
    for (const ParamChoice& choice : spec.choices) {
        all += ' ' + translated(choice.label);
    }
    return name.startsWith(sought, Qt::CaseInsensitive)                ? 0
           : hasAllWords(hasAllWords(page) ? name : name + ' ' + page) ? 1
           : hasAllWords(all)                                          ? std::optional(2)
                                                                       : std::nullopt;
}

/// A page's settings. Those behind a switch that is off, such as the cone of sight, have that switch's path.
std::vector<Parameter> findableSettings(const ParameterForm& form) {
    const std::vector<Parameter> listed = form.parameters();
    const auto withKey = [&listed](std::string_view key) {
        return std::ranges::find_if(listed, [key](const Parameter& each) { return each.spec->key == key; });
    };
    std::vector<Parameter> all = listed;
    for (const auto& field : groupFields()) {
        const std::string_view key = field.spec.key;
        if (const auto gate = withKey(key.substr(0, key.find('.')));
            gate != listed.end() && withKey(key) == listed.end()) {
            ParamSpec spec = field.spec;
            spec.label = gate->spec->label + ": " + spec.label;
            spec.section = gate->spec->section;
            all.push_back({gate->path, std::make_shared<const ParamSpec>(std::move(spec))});
        }
    }
    std::erase_if(all, [](const Parameter& each) { return each.spec->section == ParamSection::Hidden; });
    return all;
}

} // namespace

SettingSearch::SettingSearch(SidePanel& panel)
    : panel_(panel), matches_(new QStandardItemModel(this)), list_(new QCompleter(matches_, this)) {
    setObjectName("settingSearch");
    setAccessibleName(tr("Find a setting"));
    setPlaceholderText(
        tr("Find a setting (%1)").arg(QKeySequence(QKeySequence::Find).toString(QKeySequence::NativeText)));
    tameInput(this);
    matches_->setSortRole(matchRankRole);
    list_->setWidget(this);
    list_->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    list_->setMaxVisibleItems(14);
    list_->popup()->setAccessibleName(tr("Settings that match"));
    connect(this, &QLineEdit::textEdited, this, &SettingSearch::listMatches);
    connect(list_, qOverload<const QModelIndex&>(&QCompleter::activated), this, &SettingSearch::goTo);
}

bool SettingSearch::event(QEvent* event) {
    // Esc is also the window's key for going back to the canvas, so the list would never get it.
    if (event->type() == QEvent::ShortcutOverride &&
        static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape) {
        clear();
        listMatches();
    }
    return QLineEdit::event(event);
}

void SettingSearch::listMatches() {
    matches_->clear();
    const QString sought = text().simplified();
    if (sought.isEmpty()) {
        list_->popup()->hide();
        return;
    }
    for (int page = 0; page < panel_.count(); ++page) {
        for (const Parameter& setting : findableSettings(panel_.form(static_cast<Page>(page)))) {
            if (const std::optional<int> rank = rankOfMatch(*setting.spec, panel_.tabText(page), sought)) {
                const QString topic = titleOf(topicOf(*setting.spec));
                auto* row = new QStandardItem(
                    tr("%1  –  %2")
                        .arg(translated(setting.spec->label),
                             panel_.tabText(page) + (topic.isEmpty() ? "" : " › " + topic)));
                row->setToolTip(plainTooltip(translated(setting.spec->help)));
                row->setData(page, matchPageRole);
                row->setData(toQt(setting.path), matchPathRole);
                // Among equals, the page on show comes first, and then what has an effect.
                row->setData(4 * *rank + (page == panel_.currentIndex() ? 0 : 2) + (setting.isUsed ? 0 : 1),
                             matchRankRole);
                matches_->appendRow(row);
            }
        }
    }
    matches_->sort(0);
    if (matches_->rowCount() == 0) {
        matches_->appendRow(new QStandardItem(tr("No such setting applies here")));
    }
    list_->complete();
    list_->popup()->setCurrentIndex(list_->popup()->model()->index(0, 0));
}

void SettingSearch::goTo(const QModelIndex& match) {
    if (const QString path = match.data(matchPathRole).toString(); !path.isEmpty()) {
        const auto page = static_cast<Page>(match.data(matchPageRole).toInt());
        clear();
        panel_.showSetting(page, path.toStdString());
    }
}

} // namespace chaselab::internal::ui
