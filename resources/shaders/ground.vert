// The parts of ww::GroundVertex, and those of the parent tile.
in vec3 ownNormal;
in vec4 first;
in vec3 second;
in vec4 third;
in vec3 parentPosition;
in vec3 parentNormal;
in vec4 parentFirst;
in vec3 parentSecond;
in vec4 parentThird;
uniform vec2 textureCorner;
uniform vec4 textureToShare;

out vec2 share;  // Of the tile's sides.
out vec3 position;
out vec3 normal;
out vec4 place;  // Texture x and y, the height that the climate feels, and the depth of water.
out vec4 cover;  // Woods, earthworks, track bed, and haze.
out vec4 makeup; // Rock, sand, snow, and moisture.

out vec4 broadNoise;

void main()
{
    share = mat2(textureToShare) * (first.xy - textureCorner);
    float blend = blendAt(share);
    vec4 view = gl_ModelViewMatrix * vec4(mix(gl_Vertex.xyz, parentPosition, blend), 1.0);
    place = mix(first, parentFirst, blend);
#ifdef WAVES
    // By distance alone, so that neighbours agree. No wave goes over the eye.
    float swell = wavesAt(place, max(length(view.xyz) / 2.5, 10.0), 5).x * min(altitude / 1.6, 1.0);
    view.xyz += normalize(eyeOnPlanet) * mat3(viewToWorld) * swell;
#endif
    position = mat3(viewToWorld) * view.xyz;
    normal = mix(ownNormal, parentNormal, blend);
    cover = vec4(mix(second, parentSecond, blend), hazeAt(position));
    makeup = mix(third, parentThird, blend);
    seeThroughAir(position, 5);
#ifdef QUICK_NEAR
    broadNoise = textureLod(noiseMap, place.xy / 4096.0, 0.0) - 0.5;
#endif
    gl_Position = gl_ProjectionMatrix * view;
}
