#version 120

uniform sampler2D picture;
uniform float isTextured;

varying vec3 normal;
varying vec3 paint;
varying vec2 picturePlace;

void main()
{
    vec4 texel = isTextured > 0.0 ? texture2D(picture, picturePlace) : vec4(1.0);
    if (texel.a < 0.5)
        discard;
    float light = dot(normalize(gl_FrontFacing ? normal : -normal), vec3(-0.4, 0.7, 0.59));
    gl_FragColor = vec4(paint * texel.rgb * (0.75 + 0.4 * light), 1.0);
}
