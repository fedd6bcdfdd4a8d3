#pragma once

#include <QTreeWidget>

namespace ww {

class Drive;
struct Event;

/// All that has been announced during a drive, with its time. Faults have a sign.
class EventLog final : public QTreeWidget
{
    Q_OBJECT

public:
    explicit EventLog(const Drive& drive);

private:
    void add(const Event& event);
};

} // namespace ww
