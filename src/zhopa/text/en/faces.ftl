faces-title = Your face at the table
faces-choose = Choose a face
faces-none = No face
