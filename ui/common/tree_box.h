#pragma once

#include <QComboBox>

namespace chaselab::internal::ui {

/// A combo box whose list opens as a tree. Closed, it steps through its items as any other does.
class TreeBox : public QComboBox {
public:
    /// `text` stands in the box. `branch` is the way to it in the tree, and ends with its name there.
    void addLeaf(const QString& text, const QStringList& branch, const QVariant& value = {});

    void showPopup() override;
};

} // namespace chaselab::internal::ui
