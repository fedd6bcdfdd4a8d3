#pragma once

#include "play/Drive.h"

namespace ww {

/// Plays the sound of a drive's seat. Without a sound device it does nothing.
class Speaker final : public QObject
{
    Q_OBJECT

public:
    explicit Speaker(Drive& drive);
    ~Speaker() override;

private:
    void topUp();

    const Drive& m_drive;
    std::unique_ptr<Voice> m_voice;
    std::uint32_t m_device = 0;
    bool m_isMuted;
};

} // namespace ww
