#pragma once

#include "classroom/Client.h"
#include "classroom/Host.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace ww {

/// How to join a class that is being hosted, and who has.
class Invitation final : public QWidget
{
    Q_OBJECT

public:
    explicit Invitation(classroom::Host& host);

    [[nodiscard]] const classroom::Host::State& state() const { return m_state; }

Q_SIGNALS:
    void endWanted();

private:
    void follow(const classroom::Host::State& state);
    void testConnection();
    void openConsole();

    classroom::Host::State m_state;
    QLabel* m_code2d;
    QLabel* m_address;
    QLabel* m_code;
    QLabel* m_students;
    QLabel* m_advice;
    QLabel* m_said;
    QPushButton* m_pause;
    std::unique_ptr<classroom::Client> m_probe;
};

} // namespace ww
