// A planet's light, air, clouds and rings. Every shader follows this. See ww::Heavens.
// Here a point is in radii from the planet's centre, along the world's axes.

uniform vec3 soil;

#ifndef PLANET
#define standAt(position)
#define seeThroughAir(position, steps)
#else
uniform sampler3D volumeMap;
uniform mat4 worldToBody;
uniform vec3 eyeOnPlanet;
uniform float planetRadius;
uniform vec3 starLight;
uniform vec3 airDepth;
uniform float airHeight;
uniform float cloudRadius;
uniform float cloudCover;
uniform float ringCover;
uniform vec3 noiseShift;

const vec3 fullSun = vec3(1.48, 1.44, 1.38);

vec4 volumeAt(vec3 place) { return texture(volumeMap, place + noiseShift) - 0.5; }

// How much air lies between a point and space, next to what is straight over the sea. This is Chapman's function, in
// a form with its two limits. It grows without bound in the planet's shadow.
float airColumn(float height, float rise)
{
    float radius = 1.0 / airHeight + height;
    float level = sqrt(1.57 * radius);
    float outwards = level / ((level - 1.0) * abs(rise) + 1.0) * exp(-height);
    float lowest = sqrt(max(1.0 - rise * rise, 0.0)) * radius;
    return rise >= 0.0 ? outwards : max(2.0 * level * exp(min(1.0 / airHeight - lowest, 12.0)) - outwards, 0.0);
}

// Light that is scattered once. For a ray from the eye that ends after `reach`: how much of what is there is kept, and
// what the air adds. `thickness` makes up for light that is scattered again.
void crossAir(vec3 ray, float reach, float thickness, int steps, out vec3 kept, out vec3 added)
{
    float nearest = -dot(eyeOnPlanet, ray);
    vec3 lowest = eyeOnPlanet + nearest * ray;
    float top = 1.0 + 9.0 * airHeight;
    float chord = sqrt(max(top * top - dot(lowest, lowest), 0.0));
    float from = max(nearest - chord, 0.0);
    float to = max(min(nearest + chord, reach), from);
    // The steps are shortest where the air is thickest.
    float middle = clamp(nearest, from, to);
    float first = -sqrt(middle - from);
    float stride = (sqrt(to - middle) - first) / float(steps);
    // A low sun reddens what lies along the horizon, most of all on its own side.
    float ahead = max(dot(ray, sun), 0.0);
    vec3 dusk = sqrt(max(airDepth - min(airDepth.r, airDepth.b), 0.0) * abs(airDepth.b - airDepth.r)) * (0.2 + 0.25 * ahead * ahead)
                * smoothstep(0.33, 0.0, abs(dot(ray, normalize(eyeOnPlanet + middle * ray))));
    kept = vec3(1.0);
    added = vec3(0.0);
    for (int i = 0; i < steps; ++i) {
        vec2 ends = first + stride * vec2(i, i + 1);
        ends *= abs(ends);
        vec3 point = eyeOnPlanet + (middle + 0.5 * (ends.x + ends.y)) * ray;
        float radius = length(point);
        float height = max((radius - 1.0) / airHeight, 0.0);
        vec3 passed = exp(-airDepth * (thickness * exp(-height) * (ends.y - ends.x) / airHeight));
        float toSun = airColumn(height, dot(point, sun) / radius + 0.03);
        added += kept * (1.0 - passed) * exp(-(0.2 * airDepth + 0.01) * toSun - dusk * max(toSun - 3.0, 0.0));
        kept *= passed;
    }
    added *= starLight * (0.92 + 0.16 * ahead * ahead + 0.5 * pow(ahead, 24.0)) * pow((airDepth + 1e-4) / (max(airDepth.r, airDepth.b) + 1e-4), vec3(0.3));
}

// The sky's own colour is deeper than the haze on the ground.
void crossSky(vec3 ray, int steps, out vec3 kept, out vec3 added) { crossAir(ray, 1e3, 3.0, steps, kept, added); }

float hazeThickness(vec3 ray, vec3 point) { return mix(0.85, 0.3, smoothstep(0.0, 0.3, abs(dot(ray, point)))); }

// From 0 to 1, at a direction in the planet's own axes. From a distance, fine noise would show how it repeats.
float cloudAt(vec3 direction, float distance)
{
    vec4 fronts = volumeAt(direction * vec3(0.55, 0.55, 0.9));
    vec4 banks = volumeAt(direction.yzx * 2.3 + 1.1 * fronts.gba);
    // A texture's values come in steps, which would show as edges if they bent the finer noise too.
    vec4 heaps = volumeAt(direction.zxy * 11.0 + 0.4 * sin(direction * 17.0 + 2.0 * sin(direction.yzx * 7.0)));
    float near = smoothstep(0.25, 0.03, distance);
    float puffs = volumeAt(direction * 150.0 + 0.5 * sin(direction.yzx * 190.0)).r;
#ifdef SHADOWS
    puffs += 0.4 * volumeAt(direction.yzx * 1100.0).g * smoothstep(0.02, 0.003, distance);
#endif
    float density = 0.8 * fronts.r + 0.6 * banks.r + 0.35 * heaps.r + 0.8 * puffs * near + 0.75 * (cloudCover - 0.45);
    return smoothstep(0.07 * near, 0.28, density);
}

// How much light the rings stop, at a distance from the centre.
float ringAt(float radius)
{
    float grooves = volumeAt(vec3(radius * 0.9, 0.0, 0.0)).r + 0.6 * volumeAt(vec3(radius * 5.0, 0.5, 0.0)).g;
    return ringCover * smoothstep(1.3, 1.45, radius) * smoothstep(2.28, 2.2, radius)
           * smoothstep(0.012, 0.04, abs(radius - 1.93)) * clamp(0.8 + 2.2 * grooves, 0.1, 1.1);
}

// Of the rings at a point in their plane, which may be in the planet's shadow.
vec3 ringColour(vec3 point, vec3 towardsSun)
{
    float behind = min(dot(point, towardsSun), 0.0);
    return mix(soil, vec3(0.5), 0.5) * starLight * mix(0.01, 1.2, smoothstep(0.98, 1.02, length(point - behind * towardsSun)));
}

vec3 gasAt(vec3 direction)
{
    vec4 storms = volumeAt(direction * vec3(1.3, 1.3, 3.0));
    float latitude = direction.z + 0.05 * storms.r + 0.012 * volumeAt(direction * 9.0 + storms.gba).r;
    vec4 band = volumeAt(vec3(0.0, 0.3, latitude * 0.9));
    return mix(soil * vec3(0.72, 0.55, 0.45), mix(soil, vec3(0.7), 0.5), smoothstep(-0.22, 0.2, band.r)) * (1.0 + 0.7 * band.g);
}

// Sets what is uniform on flat ground, for a position relative to the eye.
void standAt(vec3 position)
{
    vec3 point = eyeOnPlanet + position / planetRadius;
    up = normalize(point);
    float rise = dot(up, sun);
    sunLight = fullSun * starLight * exp(-airDepth * 0.42 / (max(rise, 0.0) + 0.05)) * smoothstep(-0.03 - 3.0 * airHeight, 0.02, rise);
#ifdef RINGS
    float toRings = -(mat3(worldToBody) * point).z / (mat3(worldToBody) * sun).z;
    sunLight *= 1.0 - 0.85 * step(0.0, toRings) * ringAt(length(point + toRings * sun));
#endif
    float day = smoothstep(-0.16, 0.3, rise);
    float air = min(max(airDepth.r, airDepth.b) * 5.0, 1.0);
    skyLight = 0.05 + day * (0.075 + 0.875 * air);
    zenith = day * (1.0 - exp(-2.6 * airDepth));
    horizon = day * (1.0 - exp(-14.0 * airDepth)) * 0.85;
}

VARYING vec3 airKept;
VARYING vec3 airAdded;

#define seeThroughAir(position, steps) crossAir(normalize(position), length(position) / planetRadius, hazeThickness(normalize(position), normalize(eyeOnPlanet + position / planetRadius)), steps, airKept, airAdded)
#define hazed(colour, haze) ((colour) * airKept + airAdded)
#endif

// For a fragment shader that draws something where it has worked out that it is.
float depthOf(vec3 position)
{
    vec4 clip = gl_ProjectionMatrix * vec4(position * mat3(viewToWorld), 1.0);
    return clamp(0.5 + 0.5 * clip.z / clip.w, 0.0, 0.9999999);
}
