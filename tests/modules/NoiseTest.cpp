#include "headless/Properties.h"
#include "support/Fixtures.h"
#include "support/Tests.h"

#include <hwy/targets.h>
#include <libnoise/noise.h>

namespace ww::test {

/// The product's own noise and nodes, against libnoise.
class NoiseTest : public QObject
{
    Q_OBJECT

    /// A graph that is built twice: as text, and from libnoise's modules.
    struct Twin {
        QByteArray text;
        std::vector<std::unique_ptr<noise::module::Module>> modules;

        /// Its inputs are the nodes with these numbers. It gets the next.
        template <typename Module>
        Module& add(const QByteArray& type, const QByteArray& values,
                    const QList<std::pair<QByteArray, int>>& inputs = {})
        {
            text += '[' + type + ".n" + QByteArray::number(last() + 1) + "]\n" + values + '\n';
            auto module = std::make_unique<Module>();
            for (int i = 0; i < inputs.size(); ++i) {
                text += inputs[i].first + " = 'n" + QByteArray::number(inputs[i].second) + "'\n";
                module->SetSourceModule(i, *modules[inputs[i].second]);
            }
            return static_cast<Module&>(*modules.emplace_back(std::move(module)));
        }

        template <typename Module>
        void addNoise(const QByteArray& type, int seed)
        {
            auto& module = add<Module>(type, "height = 1\nfeature_size = 700\nlayer_ratio = 2.17\nseed = "
                                                 + QByteArray::number(seed));
            module.SetFrequency(1.0 / 700.0);
            module.SetLacunarity(2.17);
            module.SetSeed(seed);
            if constexpr (requires { module.SetPersistence(0.0); })
                module.SetPersistence(0.45);
        }

        [[nodiscard]] int last() const { return static_cast<int>(modules.size()) - 1; }

        /// The share of places at which the last node differs by more than the tolerance.
        [[nodiscard]] double disagreement(double tolerance) const
        {
            const World world(registry(),
                              *parse(text + "[terrain_output.out]\nground = 'n" + QByteArray::number(last()) + "'\n"));
            if (!world.problems().isEmpty())
                return 1.0;
            std::vector<Vec2> places;
            for (const Vec3& point : points(0.0))
                places.emplace_back(point);
            const std::vector<GroundSample> samples = world.ground()->sample(places);
            double wrong = 0.0;
            for (std::size_t i = 0; i < places.size(); ++i)
                wrong +=
                    std::abs(samples[i].height - modules.back()->GetValue(places[i].x, places[i].y, 0.0)) <= tolerance
                        ? 0.0
                        : 1.0;
            return wrong / static_cast<double>(places.size());
        }
    };

    /// Runs of close points and of scattered ones, near the origin and 900 km out.
    static std::vector<Vec3> points(double z)
    {
        std::vector<Vec3> all;
        for (int i = 0; i < 601; ++i) {
            const double stride = std::array{0.9, 37.3, 1234.5}[i / 50 % 3];
            all.emplace_back((i < 300 ? -400.3 : 9e5) + stride * (i % 50), (i < 300 ? 77.7 : -9e5) + stride * i / 13.0,
                             z * (i % 97));
        }
        return all;
    }

    using Adder = std::function<void(Twin&, int a, int b, int c)>;

    static QMap<QString, Adder> modules()
    {
        namespace nm = noise::module;
        const QByteArray pattern = "height = 1\nfeature_size = 300\n";
        const QByteArray unit = "low = -1\nhigh = 1\n";
        return {
            {"perlin", [](Twin& t, int a, int, int) { t.addNoise<nm::Perlin>("perlin", a + 5); }},
            {"billow", [](Twin& t, int a, int, int) { t.addNoise<nm::Billow>("billow", a + 6); }},
            {"ridged", [](Twin& t, int a, int, int) { t.addNoise<nm::RidgedMulti>("ridged", a + 7); }},
            {"const", [](Twin& t, int, int, int) { t.add<nm::Const>("const", "height = 0.25").SetConstValue(0.25); }},
            {"cylinders",
             [=](Twin& t, int, int, int) { t.add<nm::Cylinders>("cylinders", pattern).SetFrequency(1.0 / 300.0); }},
            {"spheres",
             [=](Twin& t, int, int, int) { t.add<nm::Spheres>("spheres", pattern).SetFrequency(1.0 / 300.0); }},
            {"checkerboard",
             [](Twin& t, int, int, int) { t.add<nm::Checkerboard>("checkerboard", "height = 1\nfeature_size = 1"); }},
            {"voronoi",
             [=](Twin& t, int, int, int) {
                 auto& module = t.add<nm::Voronoi>("voronoi", pattern + "hollow = true\nseed = 4");
                 module.SetFrequency(1.0 / 300.0);
                 module.EnableDistance();
                 module.SetSeed(4);
             }},
            {"abs", [](Twin& t, int a, int, int) { t.add<nm::Abs>("abs", "", {{"ground", a}}); }},
            {"invert", [](Twin& t, int a, int, int) { t.add<nm::Invert>("invert", "", {{"ground", a}}); }},
            {"cache", [](Twin& t, int a, int, int) { t.add<nm::Cache>("cache", "", {{"ground", a}}); }},
            {"clamp",
             [](Twin& t, int a, int, int) {
                 t.add<nm::Clamp>("clamp", "low = -0.3\nhigh = 0.4", {{"ground", a}}).SetBounds(-0.3, 0.4);
             }},
            {"exponent",
             [=](Twin& t, int a, int, int) {
                 t.add<nm::Exponent>("exponent", unit + "exponent = 1.5", {{"ground", a}}).SetExponent(1.5);
             }},
            {"terrace", [=](Twin& t, int a, int,
                            int) { t.add<nm::Terrace>("terrace", unit, {{"ground", a}}).MakeControlPoints(6); }},
            {"terrace, inverted",
             [=](Twin& t, int a, int, int) {
                 auto& module = t.add<nm::Terrace>("terrace", unit + "rounded = true", {{"ground", a}});
                 module.MakeControlPoints(6);
                 module.InvertTerraces();
             }},
            {"curve",
             [=](Twin& t, int a, int, int) {
                 auto& module = t.add<nm::Curve>("curve", unit + "at_0 = -1\nat_25 = -0.2\nat_75 = 0.1\nat_100 = 0.9",
                                                 {{"ground", a}});
                 for (const auto& [from, to] :
                      {std::pair(-1.0, -1.0), {-0.5, -0.2}, {0.0, 0.0}, {0.5, 0.1}, {1.0, 0.9}})
                     module.AddControlPoint(from, to);
             }},
            {"scale_bias",
             [](Twin& t, int a, int, int) {
                 auto& module = t.add<nm::ScaleBias>("scale_bias", "scale = 0.7\nbias = 0.1", {{"ground", a}});
                 module.SetScale(0.7);
                 module.SetBias(0.1);
             }},
            {"add", [](Twin& t, int a, int b, int) { t.add<nm::Add>("add", "", {{"first", a}, {"second", b}}); }},
            {"multiply",
             [](Twin& t, int a, int b, int) { t.add<nm::Multiply>("multiply", "", {{"first", a}, {"second", b}}); }},
            {"max", [](Twin& t, int a, int b, int) { t.add<nm::Max>("max", "", {{"first", a}, {"second", b}}); }},
            {"min", [](Twin& t, int a, int b, int) { t.add<nm::Min>("min", "", {{"first", a}, {"second", b}}); }},
            {"power",
             [](Twin& t, int a, int, int) {
                 t.add<nm::Const>("const", "height = 1.5").SetConstValue(1.5);
                 t.add<nm::Power>("power", "", {{"first", t.last()}, {"second", a}});
             }},
            {"blend",
             [=](Twin& t, int a, int b, int c) {
                 t.add<nm::Clamp>("clamp", unit, {{"ground", c}});
                 t.add<nm::Blend>("blend", "from = -1", {{"low", a}, {"high", b}, {"guide", t.last()}});
             }},
            {"select",
             [](Twin& t, int a, int b, int c) {
                 auto& module = t.add<nm::Select>("select", "threshold = 0.1\nblend = 0.6",
                                                  {{"low", a}, {"high", b}, {"guide", c}});
                 module.SetBounds(0.1, 1e6);
                 module.SetEdgeFalloff(0.6);
             }},
            {"translate",
             [](Twin& t, int a, int, int) {
                 t.add<nm::TranslatePoint>("translate", "east = 120\nnorth = -45", {{"ground", a}})
                     .SetTranslation(-120.0, 45.0, 0.0);
             }},
            {"rotate",
             [](Twin& t, int a, int, int) {
                 t.add<nm::RotatePoint>("rotate", "angle_deg = 35", {{"ground", a}}).SetAngles(0.0, 0.0, -35.0);
             }},
            {"scale",
             [](Twin& t, int a, int, int) {
                 t.add<nm::ScalePoint>("scale", "east = 2\nnorth = 0.8", {{"ground", a}}).SetScale(0.5, 1.25, 1.0);
             }},
            {"displace",
             [](Twin& t, int a, int b, int c) {
                 const noise::module::Module& none = t.add<nm::Const>("const", "");
                 t.add<nm::Displace>("displace", "", {{"ground", a}, {"east", b}, {"north", c}})
                     .SetSourceModule(3, none);
             }},
            {"turbulence",
             [](Twin& t, int a, int, int) {
                 auto& module = t.add<nm::Turbulence>("turbulence", "strength = 150\nseed = 9", {{"ground", a}});
                 module.SetPower(150.0);
                 module.SetFrequency(1.0 / 1500.0);
                 module.SetSeed(9);
             }},
        };
    }

    static Twin withSources()
    {
        Twin twin;
        for (const int seed : {1, 2, 3})
            twin.addNoise<noise::module::Perlin>("perlin", seed);
        return twin;
    }

private Q_SLOTS:
    void eachNodeHasLibnoisesValues()
    {
        for (const auto& [name, add] : modules().asKeyValueRange()) {
            Twin twin = withSources();
            add(twin, 0, 1, 2);
            QVERIFY2(twin.disagreement(5e-4) == 0.0, qPrintable(name));
        }
    }

    void randomGraphsAgreeAwayFromTheirEdges()
    {
        VERIFY_PROPERTY(
            [adders = modules().values()] {
                const auto below = [](qsizetype limit) {
                    return *rc::gen::resize(100, rc::gen::inRange(0, static_cast<int>(limit)));
                };
                Twin twin = withSources();
                for (int i = 0; i < 5; ++i)
                    adders[below(adders.size())](twin, twin.last(), below(twin.last() + 1), below(twin.last() + 1));
                RC_ASSERT(twin.disagreement(5e-3) < 0.02);
            },
            60);
    }

    void everyInstructionSetAndEveryBatchGivesTheSameBits()
    {
        const std::vector<std::int64_t> targets = hwy::SupportedAndGeneratedTargets();
        QVERIFY(targets.size() > 1);
        for (const Fractal::Shape shape : {Fractal::Shape::Perlin, Fractal::Shape::Billow, Fractal::Shape::Ridged}) {
            const Fractal fractal{.shape = shape, .frequency = 1.0 / 700.0, .octaves = 9, .seed = 77};
            const std::vector<Vec3> all = points(3.1);
            std::vector<double> oneByOne(all.size());
            for (std::size_t i = 0; i < all.size(); ++i)
                fractal.sample({&all[i], 1}, {&oneByOne[i], 1});
            QSet<QString> used;
            for (const std::int64_t target : targets) {
                hwy::SetSupportedTargetsForTest(target);
                std::vector<double> together(all.size());
                fractal.sample(all, together);
                used << noiseInstructionSet();
                hwy::SetSupportedTargetsForTest(0);
                QVERIFY2(together == oneByOne, hwy::TargetName(target));
            }
            QVERIFY(used.size() > 1);
        }
    }
};

WAYWRIGHT_TEST(NoiseTest)

} // namespace ww::test

#include "NoiseTest.moc"
