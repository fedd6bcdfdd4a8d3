in vec2 picturePlace;

void main()
{
#ifdef TEXTURED
    if (texture(picture, picturePlace).a < 0.5)
        discard;
#endif
}
