#pragma once

#include "world/World.h"
#include "world/runs/RecordingFile.h"

namespace ww {

/// One run of a world for one student: its simulation, and its recording. It has no clock and no window.
class Run
{
public:
    /// A careful driver has the student's seat until it is given to someone else.
    Run(WorldPtr world, RunSetup setup);
    /// Closes the recording.
    virtual ~Run();
    Q_DISABLE_COPY_MOVE(Run)

    [[nodiscard]] const WorldPtr& world() const { return m_world; }
    /// The null object in a free drive.
    [[nodiscard]] Object exercise() const { return m_world->document().find(m_recording.setup.exercise); }
    Simulation& simulation() { return *m_simulation; }
    [[nodiscard]] const Simulation& simulation() const { return *m_simulation; }

    /// Call it before the first step. Without a path, the recording is only kept in memory.
    void record(const Registry& registry, const QString& path = {});
    /// Brings the recording up to the present tick, as it does by itself every few seconds.
    void takeStock();
    [[nodiscard]] const Recording& recording() const { return m_recording; }
    [[nodiscard]] const QString& path() const { return m_path; }
    /// Whether its file has been written so far.
    Status writing() const { return m_writer ? m_writer->status() : Status(); }
    /// Ends the recording, and waits for its file.
    Status close();

    /// Lets the careful driver bring the vehicle to a few seconds before an object, or before the exercise's own start
    /// if the id is empty.
    Status approach(const QString& placeId = {}, const Progress& progress = {});
    /// Gives the student's seat to these commands, which are in the order of their ticks.
    void follow(QList<Command> script);
    /// Call it before record(): makes it the continuation of another run from a tick, which advanceTo() then reaches.
    void resume(const Recording& earlier, Tick tick);
    /// Steps until that tick, the end of the run, or it is cancelled.
    void advanceTo(Tick last, const Progress& progress = {});

    /// A class makes too many commands and samples to keep. From now on they are dropped once they are in the file.
    void keepOnlyInFile() { m_dropsWritten = true; }
    /// Until all that takeStock() has given it is on the disk.
    void waitForFile() const;
    /// Is told each command that is recorded.
    void observeCommands(std::function<void(const Command&)> observer) { m_observer = std::move(observer); }

    /// The one that the person at this run has.
    [[nodiscard]] virtual std::optional<int> seat() const { return m_simulation->studentSeat(); }
    /// Sets one of that seat's controls.
    virtual void work(const QString& control, double value)
    {
        m_simulation->setControl(seat().value_or(0), control, value);
    }
    /// What one of them has last been set to, for as long as that is on its way to a class's server.
    [[nodiscard]] virtual std::optional<double> awaited(const QString& /*control*/) const { return std::nullopt; }
    /// Whether it is a class's. Then somebody else pauses it, sets its pace, and hands out its seats.
    [[nodiscard]] virtual bool isShared() const { return false; }

    virtual void step();
    [[nodiscard]] virtual Tick tick() const { return m_simulation->board().tick(); }
    [[nodiscard]] virtual bool isOver() const { return m_simulation->isOver(); }
    /// `ahead` is the seconds since the last tick.
    [[nodiscard]] virtual Scene scene(double ahead) const { return m_simulation->describe(ahead); }
    [[nodiscard]] virtual Viewpoint viewpoint(double ahead) const;

protected:
    Recording m_recording;
    QString m_path;

private:
    WorldPtr m_world;
    std::unique_ptr<Simulation> m_simulation;
    QList<Command> m_script;
    std::unique_ptr<RecordingWriter> m_writer;
    std::function<void(const Command&)> m_observer;
    bool m_dropsWritten = false;
    bool m_isRecording = false;
    bool m_isApproaching = false;
};

} // namespace ww
