#version 330 compatibility
// A software renderer runs both sides of every branch, so what a frame does not need is compiled out.
#pragma import_defines(SHADOWS, WATER, DEEP, GLOSSY, GRAINY, PAVED, HEADLIGHT, STARS)
#pragma import_defines(INSTANCED, TEXTURED, PHOTO, OWN_TEXTURES, QUICK_NEAR, QUICK_FAR)
#pragma import_defines(PLANET, CLOUDS, RINGS, GAS, CONTOURS)
// The light and the air, shared by every shader. Directions are in world axes, positions are relative to the eye, and
// colours are linear until encode().

uniform mat4 viewToWorld;
uniform mat4 worldToLevel;
uniform vec3 sun;
uniform float focalLength;
uniform sampler2D noiseMap;
uniform sampler2D picture;

// Things cast shadows in the near map, and the ground in the far one. A texel is in metres.
uniform sampler2DShadow nearShadowMap;
uniform mat4 nearShadowMatrix;
uniform float nearShadowTexel;
uniform sampler2DShadow farShadowMap;
uniform mat4 farShadowMatrix;
uniform float farShadowTexel;
uniform float shadowStrength;

// See ww::Daylight. On a planet some of it differs from place to place, and standAt() sets that.
#ifdef PLANET
#define LOCAL
#else
#define LOCAL uniform
#endif
LOCAL vec3 up;
LOCAL vec3 sunLight;
LOCAL vec3 zenith;
LOCAL vec3 horizon;
LOCAL float skyLight;
uniform float clouds;
uniform float hazeDepth;
uniform float darkness;
uniform vec3 headlight;
uniform vec3 beam;

// A gamma of 2 is close to sRGB, and far cheaper on a software renderer.
vec3 decode(vec3 colour) { return colour * colour; }

vec4 encode(vec3 colour)
{
    vec3 over = max(colour - 0.7, 0.0);
    return vec4(sqrt(colour - over + over / (1.0 + over / 0.3)), 1.0);
}

vec3 skyColour(vec3 direction)
{
    float low = 1.0 - clamp(dot(direction, up), 0.0, 1.0);
    low *= low;
    return mix(zenith, horizon, low * low);
}

float unshaded(sampler2DShadow shadowMap, mat4 matrix, vec3 position)
{
    vec3 map = (matrix * vec4(position, 1.0)).xyz;
    float outside = smoothstep(0.8, 1.0, max(abs(map.x), abs(map.y)));
    return max(textureLod(shadowMap, map * 0.5 + 0.5, 0.0), max(outside, step(1.0, abs(map.z))));
}

// How much of the sun reaches a point.
float sunShare(vec3 position, vec3 normal)
{
#ifdef SHADOWS
    float share = unshaded(nearShadowMap, nearShadowMatrix, position + normal * nearShadowTexel * 1.5)
           * unshaded(farShadowMap, farShadowMatrix, position + up * (farShadowTexel * 1.5 + length(position) * 0.004));
    return shadowStrength > 0.0 ? mix(1.0, share, shadowStrength) : 1.0;
#else
    return 1.0;
#endif
}

vec3 lightOn(vec3 position, vec3 normal, float sunlit)
{
    vec3 ambient = mix(vec3(0.17, 0.17, 0.13), vec3(0.33, 0.41, 0.55), 0.5 + 0.5 * dot(normal, up));
    ambient = mix(ambient, ambient.ggg, 0.75 * clouds) * skyLight;
#ifdef HEADLIGHT
    vec3 away = position - headlight;
    float cone = smoothstep(0.88, 0.99, dot(normalize(away), beam));
    float facing = 0.45 + 0.55 * max(-dot(normalize(away), normal), 0.0);
    ambient += vec3(1.0, 0.93, 0.8) * darkness * 1.5 * cone * facing / (1.0 + dot(away, away) / 1800.0);
#endif
    return ambient + sunLight * max(dot(normal, sun), 0.0) * sunlit;
}

// Looking down, the eye sees through less air than looking along the ground.
float hazeAt(vec3 position)
{
#ifdef PLANET
    return 0.0;
#else
    float distance = length(position);
    float depth = distance / hazeDepth * (1.0 - 0.75 * abs(dot(position, up)) / distance);
    return max(1.0 - exp(-depth), smoothstep(25000.0, 44000.0, distance - 1.4 * abs(dot(position, up))));
#endif
}

// Thin haze is bluer than thick.
vec3 hazed(vec3 colour, float haze) { return mix(colour, mix(mix(zenith, horizon, 0.5), horizon, haze), haze); }
