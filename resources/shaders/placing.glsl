// Where a vertex is. Every vertex shader follows this. See ww::TileDetail for the blending, and ww::Stand for the reach.

uniform vec3 eyeInTile;
uniform vec4 eyeOverTile; // See ww::TileNode::Seen: its place, and its youth.
uniform vec2 blendRange;
uniform float altitude;

// How much of its parent tile's shape a place has, by shares of the tile's sides.
float blendAt(vec2 share)
{
    vec2 way = abs(share - eyeOverTile.xy);
    return max(smoothstep(blendRange.x, blendRange.y, max(max(way.x, way.y), eyeOverTile.z)), eyeOverTile.w);
}

#ifdef INSTANCED
in vec4 foot;
in vec4 shift;
in vec4 turn;
uniform float fullReach;
uniform vec3 shareAcross;
uniform vec3 shareAlong;

vec3 turned(vec3 v)
{
    return (turn.w * turn.w - dot(turn.xyz, turn.xyz)) * v + 2.0 * (dot(turn.xyz, v) * turn.xyz + turn.w * cross(turn.xyz, v));
}

// A plant dwindles as it nears its reach, and those that are left grow to fill the gaps.
vec4 placed(vec4 vertex)
{
    float distance = max(length(foot.xyz - eyeInTile), altitude);
    float size = smoothstep(foot.w, 0.8 * foot.w, distance) * sqrt(max(distance / (0.6 * fullReach), 1.0));
    return vec4(foot.xyz + shift.xyz * blendAt(0.5 + foot.xyz * mat2x3(shareAcross, shareAlong)) + turned(vertex.xyz) * size, 1.0);
}

vec3 tinted(vec3 colour)
{
    return colour * (1.0 + shift.w * vec3(0.19, 0.14, 0.1));
}
#else
#define turned(v) (v)
#define placed(vertex) (vertex)
#define tinted(colour) (colour)
#endif
