#pragma once

#include <QObject>

class QApplication;

namespace ww {

/// Keeps a paste of nothing from a program's text areas. Qt 6.4 reads the first of a clipboard's formats without
/// asking whether it has any, and crashes.
class PasteGuard final : public QObject
{
public:
    explicit PasteGuard(QApplication& application);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
};

} // namespace ww
