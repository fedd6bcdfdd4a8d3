#pragma once

#include "core/Result.h"

#include <functional>
#include <memory>

#include <QMainWindow>

namespace ww {

class Registry;

/// The main window of the studio or the player.
class ProgramWindow : public QMainWindow
{
public:
    /// Opens a scenario or a package. On failure what was open stays open.
    virtual Status open(const QString& path) = 0;
    /// Joins a class by its link. Only a program whose ProgramInfo says so is asked to.
    virtual Status join(const QString& /*link*/) { return {}; }
    /// Whether all background work is done, and its picture is on screen.
    [[nodiscard]] virtual bool isSettled() const = 0;
    /// Is called once a person has the program in front of them, with what they asked for open.
    virtual void greet() {}

    /// Without a person, nothing may wait for an answer.
    bool isAttended = true;
};

struct ProgramInfo {
    QString name;
    /// These are called once the language has been chosen.
    std::function<QString()> description;
    std::function<std::unique_ptr<ProgramWindow>(const Registry&)> makeWindow;
    bool joinsClasses = false;
};

/// Sets what must be set before the application object of a program with windows is made.
void prepareWindows();
/// The whole of such a program's main().
[[nodiscard]] int launch(int& argc, char** argv, const ProgramInfo& program);

} // namespace ww
