#pragma once

#include "ui/common/file_watcher.h"

#include <map>
#include <string>

namespace chaselab::internal::ui {

class RuleEditor;
class Workbench;

/// Reads and writes .rule files, and then follows each until another scenario is opened.
class RuleFiles : public QObject {
    Q_OBJECT

public:
    RuleFiles(Workbench& bench, RuleEditor& editor);

    /// Adds or replaces the rule of the file's name, and gives it to the editor's group. Text with a mistake
    /// becomes its draft. Throws if the file cannot be read.
    void read(const QString& path);
    /// Writes the rule that the editor shows. Throws if it cannot.
    void write(const QString& path);
    void noteRename(const std::string& from, const std::string& to);

private:
    struct Link {
        FileWatcher watcher;
        std::string rule;
        std::string text; ///< What the file and the rule last had in common.
    };

    void link(const std::string& rule, const QString& path, const std::string& text);
    void noticeChange(const QString& path);
    void reload(const QString& path);

    Workbench& bench_;
    RuleEditor& editor_;
    std::map<QString, Link> links_; ///< By absolute path.
};

} // namespace chaselab::internal::ui
