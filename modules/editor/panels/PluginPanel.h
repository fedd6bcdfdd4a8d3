#pragma once

#include "document/Property.h"

#include <QWidget>

namespace ww {

/// A plugin's panel, which gets a tab under the view. It needs an object name and a window title.
class PluginPanel : public QWidget
{
    Q_OBJECT

public:
    /// The workspace that it belongs to: a new one, or `terrain`, `lines`, `exercises` or `review`. Without, it is in
    /// all.
    Choice job;

    /// Behind another tab it is not, and need not keep up.
    [[nodiscard]] bool isInSight() const { return m_isInSight; }
    void setInSight(bool isInSight)
    {
        m_isInSight = isInSight;
        Q_EMIT sightChanged();
    }

Q_SIGNALS:
    void sightChanged();
    /// It asks to be brought to the front.
    void wanted();
    /// It asks for the keyboard to go to a field of the property sheet.
    void typingRequested(const QString& propertyKey);

private:
    bool m_isInSight = false;
};

} // namespace ww
