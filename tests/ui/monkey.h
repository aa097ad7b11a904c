#pragma once

#include "math/random.h"
#include "tests/support/files.h"
#include "tests/ui/test_window.h"

#include <set>

namespace chaselab::internal::test {

/// Works the real window at random: clicks, keys, commands, imports, and whatever dialogs they open.
class Monkey : public QObject {
public:
    Monkey(TestWindow& test, std::uint64_t seed);

    /// One thing that a user might do.
    void act();
    void closeDialogs();

    /// The controls that it has come across which a screen reader could not name.
    const std::set<QString>& namelessControls() const { return nameless_; }

private:
    void triggerCommand();
    void useCanvas();
    void useEditingTool();
    void openFile();
    void pokeInside(QWidget& window);
    void poke(QWidget& control);
    void answerDialog();
    QPoint somewhereIn(const QWidget& widget);

    template <class List>
    auto oneOf(const List& list) {
        return list[random_.below(static_cast<int>(list.size()))];
    }

    TestWindow& test_;
    Random random_;
    ScratchFolder folder_;
    QStringList files_;
    QTimer dialogTimer_; ///< Gets a turn inside the event loop of a dialog that blocks.
    std::set<QString> nameless_;
};

} // namespace chaselab::internal::test
