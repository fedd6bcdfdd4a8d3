#pragma once

#include <QTreeWidget>

namespace ww {

class Drive;

/// All that has happened during a drive, with its time. Faults have a sign. In a replay, a click goes to the event.
class EventLog final : public QTreeWidget
{
    Q_OBJECT

public:
    explicit EventLog(Drive& drive);

private:
    void catchUp();

    Drive& m_drive;
    qsizetype m_listed = 0;
};

} // namespace ww
