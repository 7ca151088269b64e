cpdef list tile_problems(play, supply, int most_playable)
cpdef list size_problems(int count, int most)
